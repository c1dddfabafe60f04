/** The v13 types leave these out. */
interface ChatLog {
  active: boolean;
  isAtBottom?: boolean;
  scrollBottom(): unknown;
  updateMessage(message: ChatMessage.Implementation): Promise<void>;
  notify(message: ChatMessage.Implementation, options: { newMessage: boolean }): void;
}

export function chatLog(): ChatLog | undefined {
  return ui.chat as unknown as ChatLog | undefined;
}

export function isChatInSight(): boolean {
  return Boolean(chatLog()?.active && (ui.sidebar as { expanded?: boolean }).expanded);
}
