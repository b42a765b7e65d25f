import { text } from "#text/player.ts";
import { text as site } from "#text/site.ts";
import type { Habit, HabitName, Profile } from "../../net/messages.ts";
import { HOW_TO_PLAY_PATH, queuePath } from "../../routes.ts";
import { Chart } from "../../ui/Chart.tsx";

/** Form is the share of games won among this many. */
const FORM_GAMES = 10;

const percent = (value: number) => site.percent(value / 100);

function share([mine, theirs]: number[]): string {
  return mine + theirs ? site.percent(mine / (mine + theirs)) : "–";
}

function Results({ profile: { tally, recent_games: games } }: { profile: Profile }) {
  const played = tally.games[0] + tally.games[1];
  const figures = [
    [text.played, site.number(played)],
    [text.gamesWon, share(tally.games)],
    [text.handsWon, share(tally.hands)],
    [text.gins, site.number(tally.gins[0])],
    [text.undercuts, site.number(tally.undercuts[0])],
    [text.streak, text.run(tally.streak)],
  ];
  const form = games.map(({ at }, index) => {
    const last = games.slice(Math.max(0, index + 1 - FORM_GAMES), index + 1);
    return { label: site.date(at), value: 100 * last.filter(({ won }) => won).length / last.length };
  });
  return (
    <section class="panel">
      <h2>{text.record}</h2>
      {!played && (
        <>
          <p class="muted">{text.noGames}</p>
          <a class="button primary" href="/">{text.play}</a>
        </>
      )}
      {played > 0 && (
        <dl class="stat-tiles">
          {figures.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {form.length > 0 && (
        <>
          <h3>{text.form}</h3>
          <Chart title={text.form} points={form} format={percent} step={100} />
        </>
      )}
    </section>
  );
}

function CostliestHabit({ habit }: { habit: Habit }) {
  const [name, advice] = text.habits[habit.habit as HabitName] ?? text.habits.discards;
  return (
    <div class="costliest-habit">
      <p class="muted">{text.costliest}</p>
      <h3>{name}</h3>
      <p>{text.habitCost(habit.loss / habit.hands, habit.hands)} {advice}</p>
      <a href={`${HOW_TO_PLAY_PATH}#habits`}>{text.readHabits}</a>
    </div>
  );
}

function Accuracy({ profile }: { profile: Profile }) {
  const points = profile.recent_games.flatMap(({ at, accuracy }) =>
    accuracy === null ? [] : [{ label: site.date(at), value: accuracy }]
  );
  return (
    <section class="panel">
      <h2>{text.accuracy}</h2>
      <p class="muted">{points.length ? text.accuracyHelp : text.noAccuracy}</p>
      {points.length > 0 && <Chart title={text.accuracy} points={points} format={percent} step={10} />}
      {profile.habits[0]?.loss > 0 && <CostliestHabit habit={profile.habits[0]} />}
    </section>
  );
}

function Rating({ profile }: { profile: Profile }) {
  const { rating, rated_games: games, rating_history: history, games_to_settle: toSettle } = profile;
  const points = history.map(({ at, rating }) => ({ label: site.date(at), value: rating }));
  return (
    <section class="panel">
      <h2>{text.rating}</h2>
      {!games && (
        <>
          <p class="muted">{text.unrated}</p>
          <a class="button" href={queuePath()}>{text.findOpponent}</a>
        </>
      )}
      {games > 0 && (
        <>
          <p class="rating-now">{rating.value} {rating.provisional && <span class="tag">{text.provisional}</span>}</p>
          <p class="muted">
            {text.ratedGames(games)} {rating.provisional && text.provisionalHelp}{" "}
            {toSettle ? text.toSettle(toSettle) : ""}
          </p>
          {toSettle ? <p class="muted">{text.whichCount}</p> : null}
        </>
      )}
      {points.length > 0 && <Chart title={text.rating} points={points} format={(value) => `${value}`} step={50} />}
    </section>
  );
}

export function Progress({ profile }: { profile: Profile }) {
  return (
    <>
      <Results profile={profile} />
      <Accuracy profile={profile} />
      <Rating profile={profile} />
    </>
  );
}
