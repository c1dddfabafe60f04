import type { Data } from "./world.ts";

type Control = HTMLElement & { name?: string; value?: unknown; type?: string; checked?: boolean };

function cast(value: unknown, type: string | undefined): unknown {
  if (Array.isArray(value)) return value.map((each) => cast(each, type));
  if (typeof value !== "string") return value;
  if (type === "Number") return value === "" ? null : Number(value);
  if (type === "Boolean") return value === "true";
  return type === "JSON" ? JSON.parse(value) : value;
}

function read(control: Control): unknown {
  const { dtype } = control.dataset;
  if (control.type === "checkbox") {
    if (!control.hasAttribute("value") || dtype === "Boolean") return control.checked;
    return control.checked ? cast(control.value, dtype) : null;
  }
  if (control instanceof HTMLSelectElement && control.multiple) {
    return [...control.selectedOptions].map((option) => cast(option.value, dtype));
  }
  return cast(
    control.value,
    dtype ?? (control.type === "number" || control.type === "range" ? "Number" : undefined),
  );
}

/** Every enabled named control of a form, typed. Controls that share a name give an array. */
export class FormDataExtended extends FormData {
  #object: Data = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const groups = new Map<string, Control[]>();
    // A control called "elements" would hide form.elements.
    for (const control of form.querySelectorAll<Control>("input, select, textarea, prose-mirror")) {
      const skipped =
        (!disabled && control.matches(":disabled")) || (!readonly && control.hasAttribute("readonly"));
      if (control.name && !skipped) groups.set(control.name, [...(groups.get(control.name) ?? []), control]);
    }
    for (const [name, controls] of groups) {
      if (controls.every((control) => control.type === "radio")) {
        const chosen = controls.find((control) => control.checked);
        this.set(name, chosen ? read(chosen) : null);
      } else this.set(name, controls.length > 1 ? controls.map(read) : controls.map(read)[0]);
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.set(image.dataset.edit ?? "", image.getAttribute("src"));
    }
  }

  get object(): Data {
    return this.#object;
  }

  override set(name: string, value: unknown): void {
    this.#object[name] = value;
    super.set(name, typeof value === "object" ? JSON.stringify(value) : String(value));
  }
}
