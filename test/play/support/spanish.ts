/** For `join` and `seat`: Spanish, with the chat log open. */
export const SPANISH = { lang: "es", chat: true };
