import { View } from "./view.ts";

/** A card as one user sees it. */
export class CardView extends View {
  button(action: string, subject?: string) {
    return this.find(`[data-magia="${action}"]${subject ? `[data-subject="${subject}"]` : ""}`);
  }

  /** What it says of one actor. */
  line(name: string) {
    const nameOn = (line: Element) => line.querySelector(".magia-line-head > strong")?.textContent;
    return this.find(".magia-lines > li").where(name, (line) => nameOn(line) === name);
  }

  result(name: string) {
    return this.line(name).find(".magia-result").text;
  }

  get total() {
    return this.find(".magia-total").text;
  }

  get sum() {
    return this.find(".magia-sum").text;
  }

  get verdict() {
    return this.find(".magia-verdict strong").text;
  }

  get state() {
    return this.find(".magia-card").element.dataset.state;
  }
}
