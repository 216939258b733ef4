import { found, SEARCH, withBranches } from "../../../rules/traveller/path/institute";
import { branchThrows, parseWorld, readWorld, whyNoBranchThrow } from "../../../rules/traveller/path/world";
import { setter, TYPING } from "../../../sheet/edit";
import { ParsedField } from "../../../ui/ParsedField";
import { RollButton } from "../RollButton";
import { type PathProps, ThrowOdds } from "./parts";

export function WorldStep({ value, edit, act }: PathProps) {
  const { population, law, tech } = readWorld(value.world);
  const obstacle = whyNoBranchThrow(value);
  return (
    <>
      <ParsedField
        label="World profile"
        placeholder="A788899-C"
        value={value.world}
        format={String}
        parse={parseWorld}
        unfinished={/^[\w ?-]*$/}
        hint={
          value.world && `Population ${population ?? "?"}, law level ${law ?? "?"}, tech level ${tech ?? "?"}`
        }
        onChange={setter(edit, TYPING)("world", "Change world")}
      />
      {branchThrows(value)?.map((test) => (
        <ThrowOdds key={test.why} test={test} />
      ))}
      {obstacle && <p class="soft">{obstacle}</p>}
      <div class="actions">
        <RollButton disabled={Boolean(obstacle)} onClick={() => act("seekBranches", {})}>
          Roll for branches
        </RollButton>
        <button type="button" onClick={() => edit("Set branches", (latest) => withBranches(latest, 1))}>
          There is one
        </button>
      </div>
    </>
  );
}

export const SearchStep = ({ edit, act }: PathProps) => (
  <>
    <ThrowOdds test={SEARCH} />
    <div class="actions">
      <RollButton onClick={() => act("search", {})}>Search</RollButton>
      <button type="button" onClick={() => edit("Search", (latest) => found(latest))}>
        It is found
      </button>
    </div>
  </>
);
