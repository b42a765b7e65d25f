/** A sentence in which the name can be shortened, so that a long one never cuts off the rest. */
export function Named({ name, children }: { name: string; children: string }) {
  const [before, after] = children.split(name);
  return after === undefined ? <>{children}</> : (
    <>
      {before}
      <span class="long-name" translate={false}>{name}</span>
      {after}
    </>
  );
}
