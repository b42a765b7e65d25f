import { text } from "#text/privacy.ts";
import { text as site } from "#text/site.ts";
import { me, server } from "../../net/connection.ts";
import { playerPath } from "../../routes.ts";
import { isolated } from "../../text/isolated.ts";
import { Page } from "../../ui/Page.tsx";

export function Lines({ of }: { of: string[] }) {
  return <ul class="rules-in-words">{of.map((line) => <li key={line}>{line}</li>)}</ul>;
}

export function howLong(): string[] {
  const { unjoined_days, unfinished_days, player_days } = server.value.retention;
  return text.retention(site.days(unjoined_days), site.days(unfinished_days), site.days(player_days));
}

/** It needs no connection, so a stranger can read it too. */
export function Privacy() {
  const { name, retention, backups } = server.value;
  const longer = text.longer(site.number(retention.history_games), site.days(retention.player_days));
  const sections: [string, string[]][] = [
    [text.what, text.kept],
    [text.whatNot, text.notKept],
    [text.who, text.seenBy],
    [text.howLong, [...howLong(), ...longer, ...backups ? [text.backups(backups)] : [], text.copies]],
    [text.browser, text.inBrowser],
  ];
  return (
    <Page title={site.privacy} class="medium">
      <h1>{site.privacy}</h1>
      <p>{text.intro(isolated(name))}</p>
      {sections.map(([title, lines]) => (
        <section key={title} class="panel">
          <h2>{title}</h2>
          <Lines of={lines} />
        </section>
      ))}
      {me.value && (
        <section class="panel">
          <p>{text.yours}</p>
          <a class="button" href={playerPath("account")}>{text.toData}</a>
        </section>
      )}
    </Page>
  );
}
