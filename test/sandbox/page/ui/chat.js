import { instances, Panel } from "../applications.js";
import { Hooks } from "../hooks.js";
import { strict } from "../strict.js";
import { TextEditor } from "../text.js";
import { button, element } from "./dom.js";

const BATCH = 100;
const NOTIFICATION_MS = 5000;

const frame = Handlebars.compile(`<li class="chat-message message" data-message-id="{{id}}">
  <div class="message-header"><span>{{alias}}{{#if whispered}} (whispered){{/if}}</span>
  {{#if mayDelete}}<button type="button" data-action="deleteMessage" aria-label="Delete message">✕</button>{{/if}}</div>
  <div class="message-content">{{{content}}}</div></li>`);

/** The hook comes before the element is in the page, and isn't waited for. */
async function renderMessage(message) {
  const content = await TextEditor.enrichHTML(message.content);
  const { id, speaker, author, whisper, isOwner } = message;
  const html = frame({
    id,
    content,
    alias: speaker.alias ?? author?.name,
    whispered: whisper.length > 0,
    mayDelete: isOwner,
  });
  const item = element("ol", { innerHTML: html }).firstElementChild;
  Hooks.callAll("renderChatMessageHTML", message, item, {});
  return item;
}

/** A list of messages. Each list draws its own copy of each, in the order in which they changed. */
class Log {
  #turn = Promise.resolve();

  constructor(list = element("ol", { className: "chat-log theme-light" })) {
    this.list = list;
    list.addEventListener("click", ({ target }) => {
      if (target.dataset.action === "deleteMessage")
        game.messages.get(target.closest("li").dataset.messageId).delete();
    });
  }

  #itemOf({ id }) {
    return this.list.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  #inTurn(job) {
    return (this.#turn = this.#turn.then(async () => {
      const { scrollHeight, scrollTop, clientHeight } = this.list;
      await job();
      if (scrollHeight - scrollTop - clientHeight < 40) this.list.scrollTop = this.list.scrollHeight;
    }));
  }

  fill() {
    return this.#inTurn(async () => {
      const items = [];
      for (const message of game.messages.filter(({ visible }) => visible).slice(-BATCH))
        items.push(await renderMessage(message));
      this.list.replaceChildren(...items);
    });
  }

  post(message) {
    return this.#inTurn(
      async () => message.visible && !this.#itemOf(message) && this.list.append(await renderMessage(message)),
    );
  }

  /** A message that isn't drawn, such as one above the last batch, is posted into the log. A pop-up never returns. */
  update(message) {
    return this.#inTurn(async () => {
      const item = this.#itemOf(message);
      if (item) item.replaceWith(await renderMessage(message));
      else if (message.visible && this !== toasts) this.list.append(await renderMessage(message));
    });
  }

  remove(message) {
    return this.#inTurn(() => this.#itemOf(message)?.remove());
  }
}

export const chatLog = new Log();
const toasts = new Log(document.querySelector("#chat-notifications"));
const logs = new Set([chatLog, toasts]);

export const chat = strict("ui.chat", {
  get popout() {
    return instances.get("chat-popout");
  },
});

export function watchChat() {
  Hooks.on("createChatMessage", (message) => {
    // A notification shows when the log itself is out of sight.
    const isHidden = chatLog.list.closest("[hidden]");
    for (const log of logs) if (log !== toasts || isHidden) log.post(message);
    if (isHidden) setTimeout(() => toasts.remove(message), NOTIFICATION_MS);
  });
  Hooks.on("updateChatMessage", (message) => logs.forEach((log) => log.update(message)));
  Hooks.on("deleteChatMessage", (message) => logs.forEach((log) => log.remove(message)));
  return chatLog.fill();
}

function popOut() {
  const log = new Log();
  logs.add(log);
  const content = () => log.fill().then(() => [log.list]);
  return new Panel({
    id: "chat-popout",
    title: "Chat",
    width: 340,
    content,
    onClose: () => logs.delete(log),
  }).render(true);
}

/** The selected token, or else the user's character, as the types describe `ChatMessage.getSpeaker`. */
function findSpeaker() {
  const token = canvas.tokens?.controlled[0]?.document;
  if (token) return { scene: token.parent.id, token: token.id, actor: token.actor?.id, alias: token.name };
  const { character } = game.user;
  return character && { actor: character.id, alias: character.name };
}

function chatBox() {
  function onkeydown({ key, target }) {
    if (key !== "Enter" || !target.value.trim()) return;
    const speaker = findSpeaker();
    const { IC, OOC } = CONST.CHAT_MESSAGE_STYLES;
    const content = foundry.utils.escapeHTML(target.value);
    target.value = "";
    ChatMessage.create(speaker ? { content, speaker, style: IC } : { content, style: OOC });
  }
  return element("input", {
    className: "chat-box",
    ariaLabel: "Say in the chat",
    placeholder: "Say…",
    onkeydown,
  });
}

export function chatTab() {
  const clear = button("Clear the log", () => game.messages.contents.forEach((message) => message.delete()));
  return [
    chatLog.list,
    element(
      "div",
      { className: "tools" },
      chatBox(),
      button("Pop out", popOut),
      ...(game.user.isGM ? [clear] : []),
    ),
  ];
}
