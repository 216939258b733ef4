import { describe, expect, test } from "vitest";
import { SHIPPED } from "../../../../src/games/templates/shipped";
import { problemsOf } from "../../../../src/rules/templates/check";
import { shownSections } from "../../../../src/rules/templates/shown";
import { fieldsOf } from "../../../../src/rules/templates/template";
import { openWords } from "../../../../src/rules/templates/view";
import { playExample, playNew, shippedTemplate } from "../../../support/shipped";

const SECRETS = {
  "ice-war": ["budget", "spent", "over", "forces", "unit", "paid", "price", "plots", "turn1", "route"],
  aircraft: ["newSpeed", "climb", "early", "points", "firstHalf", "secondHalf", "move1", "move2"],
  fleets: ["chit", "finland"],
  army: ["left", "centre", "right", "order", "sector", "reserves", "breaking"],
};

describe.each(SHIPPED)("$title", ({ route, title }) => {
  const template = shippedTemplate(route);

  test("has no problem, and has its name, help, credit and example", () => {
    expect([...problemsOf(template)]).toEqual([]);
    expect(template.name).toBe(title);
    expect(template.help[0]).toContain("You need");
    expect(template.credit).toMatch(/The Space Gamer 20|Adventure Gaming 6/);
    expect(template.example.name).not.toBe("");
  });

  test("gives each list its lines for a blank, and ends each button with a verdict and a detail", () => {
    for (const { field } of fieldsOf(template)) {
      if (field.type === "list") expect(field.lines, field.id).toBeGreaterThan(0);
      if (field.type === "button")
        expect(
          field.steps.findLast((step) => step.do === "say" && !step.when)?.detail,
          field.id,
        ).toBeTruthy();
    }
  });

  test.each([
    ["new", playNew],
    ["example", playExample],
  ])("%s: has no fault, has a main button, and shows a watcher no secret", (_name, open) => {
    const play = open(route);
    expect([...shownSections(play.sheet, true), ...play.fields].filter(({ fault }) => fault)).toEqual([]);
    expect(play.fields.some(({ field }) => field.main)).toBe(true);
    expect(openWords(play.sheet, template.line)).toMatch(/\d/);
    expect(openWords(play.sheet, template.turn)).toMatch(/\d/);
    const ids = fieldsOf(template).map(({ field }) => field.id);
    for (const id of SECRETS[route] ?? []) {
      expect(ids).toContain(id);
      expect(play.seen(id), id).toEqual([]);
    }
  });
});
