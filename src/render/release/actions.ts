// The actions of a Go template, as far as it takes to tell code from text.

const STRING = /"(?:\\.|[^"\\\n])*"|`[^`]*`|'\\?.'/gs;
export const ACTION = /\{\{-?\s*(\/\*.*?\*\/\s*-?|(?:"(?:\\.|[^"\\\n])*"|`[^`]*`|'"'|\\.|(?!'"')[^"`\\])*?)\}\}/gs;

/** An action with its strings blanked, at the same length. `tpl` runs its strings, so those stay. */
export const codeOf = (action: string): string =>
  action.replace(STRING, (text) =>
    text.includes("{{") && /\btpl\b/.test(action) ? text : `"${"_".repeat(text.length - 2)}"`,
  );

/** Replaces in a template's code, and leaves its text and its strings. */
export const inCode = (template: string, pattern: RegExp, replace: (found: string) => string): string =>
  template.replace(ACTION, (action) => {
    let [result, end] = ["", 0];
    for (const { 0: found, index } of codeOf(action).matchAll(pattern)) {
      result += action.slice(end, index) + replace(action.slice(index, index + found.length));
      end = index + found.length;
    }
    return result + action.slice(end);
  });

export const withoutFail = (template: string): string =>
  inCode(template, /(?<=[{(|=]-?\s*)fail(?=[\s()]|-?\}\})/g, () => "and ``");
