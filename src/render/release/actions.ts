// Finds the actions of a Go template, which are the parts in `{{ }}`. It parses just enough to tell code from text.

const STRING = /"(?:\\.|[^"\\\n])*"|`[^`]*`|'\\?.'/gs;
export const ACTION = /\{\{-?\s*(\/\*.*?\*\/\s*-?|(?:"(?:\\.|[^"\\\n])*"|`[^`]*`|'"'|\\.|(?!'"')[^"`\\])*?)\}\}/gs;

/**
 * An action with the text of its strings replaced by `_`, so that a search finds only code, at unchanged positions. A
 * string that `tpl` may run as a template is code too, and stays.
 */
export const codeOf = (action: string): string =>
  action.replace(STRING, (text) =>
    text.includes("{{") && /\btpl\b/.test(action) ? text : `"${"_".repeat(text.length - 2)}"`,
  );

/** Replaces the pattern in a template's code, but not in its plain text or its strings. */
export const inCode = (template: string, pattern: RegExp, replace: (found: string) => string): string =>
  template.replace(ACTION, (action) => {
    let [result, end] = ["", 0];
    for (const { 0: found, index } of codeOf(action).matchAll(pattern)) {
      result += action.slice(end, index) + replace(action.slice(index, index + found.length));
      end = index + found.length;
    }
    return result + action.slice(end);
  });

/** Disables each call of `fail`. `and` with an empty first argument takes the same message, and prints nothing. */
export const withoutFail = (template: string): string =>
  inCode(template, /(?<=[{(|=]-?\s*)fail(?=[\s()]|-?\}\})/g, () => "and ``");
