import type { Template } from "../../../rules/templates/template";
import { essenceOf } from "../../../rules/templates/update";

/** A few characters that tell one version of a template from another. */
export function versionOf(template: Template) {
  const text = JSON.stringify(essenceOf(template));
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 16_777_619);
  return (hash >>> 0).toString(36);
}
