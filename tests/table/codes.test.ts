import { expect, test } from "vitest";
import { readTurn, writeTurn } from "../../src/table/codes";
import { seal, unseal } from "../../src/table/envelope";

const [room, key] = ["0123456789abcdef".repeat(2), "ab".repeat(32)];
const code = writeTurn(room, "seat", await seal(key, "seat", { said: 3 }));

async function read(text) {
  const { from, tag, letter } = readTurn(text);
  return [tag, await unseal(key, from, letter)];
}

test("a turn code is read however a message wraps it", async () => {
  const wrapped = [code, `Your go! ${code} Good luck`, code.replace(/.{20}/g, "$&\r\n> "), `\ufeff*${code}*`];
  for (const text of wrapped) expect(await read(text)).toEqual(["01234567", { said: 3 }]);
});

test("a turn code that is cut short or has a letter missing is refused", async () => {
  for (let at = 0; at < code.length; at++) {
    await expect(read(code.slice(0, at))).rejects.toThrow(/damaged|no turn code/);
    if (at > code.indexOf("Turn"))
      await expect(read(code.slice(0, at) + code.slice(at + 1))).rejects.toThrow(/damaged/);
  }
});
