import { fieldsAt, listAt, textAt } from "./fields.ts";
import type { KubeObject } from "./objects.ts";

/** Whether a Kubernetes label selector picks the object. An empty one picks all. */
export function matchesSelector(selector: unknown, object: KubeObject): boolean {
  const labels = fieldsAt(object.body, "metadata", "labels");
  const meets = (expression: unknown): boolean => {
    const [key, operator] = [textAt(expression, "key"), textAt(expression, "operator")];
    const present = Object.hasOwn(labels, key);
    const listed = present && listAt(expression, "values").map(String).includes(textAt(labels, key));
    return { In: listed, NotIn: !listed, Exists: present, DoesNotExist: !present }[operator] === true;
  };
  return (
    Object.entries(fieldsAt(selector, "matchLabels")).every(([key, value]) =>
      meets({ key, operator: "In", values: [value] }),
    ) && listAt(selector, "matchExpressions").every(meets)
  );
}
