import type { Difference } from "../../transfer/differences";

export function Differences({
  differences,
  after = "Theirs",
}: {
  differences: Difference[];
  after?: string;
}) {
  if (!differences.length)
    return <small>They differ only in details that the sheet does not show here.</small>;
  return (
    <table class="table">
      <thead>
        <tr>
          <th>Field</th>
          <th>Mine</th>
          <th>{after}</th>
        </tr>
      </thead>
      <tbody>
        {differences.map(({ field, mine, theirs }) => (
          <tr key={field}>
            <th scope="row">{field}</th>
            <td>{mine}</td>
            <td>{theirs}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
