import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { shareNames } from "../../scripts/build/names";
import { scratch } from "./scratch";

const chunksOf = (files) =>
  Object.entries(files).map(([fileName, code]) => ({
    fileName,
    code,
    isDynamicEntry: fileName === "lazy.mjs",
  }));

function outputOf(chunks) {
  const folder = scratch(Object.fromEntries(chunks.map(({ fileName, code }) => [fileName, code])));
  return JSON.parse(execFileSync(process.execPath, [join(folder, "main.mjs")], { encoding: "utf8" }));
}

const files = {
  "shared.mjs": `var e=0,t=()=>++e,n={e},{r=4}={};export{e as a,t as b,n as c,r as Aa};`,
  "lazy.mjs": `import{b as e}from"./shared.mjs";var t=e;export{t as kind,e as again};`,
  "main.mjs": `import{a as x,b as y,c as z}from"./shared.mjs";import{kind as k}from"./lazy.mjs";
    class C{x=x;[x]=1;y(){return y()}}
    function hides({x=7},aa){return{x,aa,k:k()}}
    var made=new C,lazy=await import("./lazy.mjs"),picked=await import("./shared.mjs").then(e=>e.c);
    var unlisted=(await import("./shared.mjs")).Aa;
    console.log(JSON.stringify([made,made.y(),hides({},2),lazy.kind(),lazy.again(),{x,z},picked,unlisted,"x y"]));`,
};

test("renamed chunks do what they did, with their properties and lazy exports as they were", () => {
  const expected = [
    { 0: 1, x: 0 },
    1,
    { x: 7, aa: 2, k: 2 },
    3,
    4,
    { x: 4, z: { e: 0 } },
    { e: 0 },
    4,
    "x y",
  ];
  const chunks = chunksOf(files);
  expect(outputOf(chunks)).toEqual(expected);
  shareNames(chunks);
  expect(outputOf(chunks)).toEqual(expected);
});

test("a shared variable has one name in every chunk", () => {
  const chunks = chunksOf(files);
  shareNames(chunks);
  const [shared, lazy, main] = chunks.map(({ code }) => code);
  const [, name] = /^import\{(\w+)\}/.exec(lazy);
  expect(shared).toContain(`${name}=()=>++`);
  expect(main).toContain(`return ${name}()`);
});

test("an import that cannot be renamed safely fails the build", () => {
  expect(() => shareNames(chunksOf({ "main.mjs": `import*as e from"./a.mjs";` }))).toThrow("cannot rename");
});
