import { randomID } from "../shared/objects.js";
import { strict } from "./strict.js";

const socket = new WebSocket(`ws://${location.host}/${location.search}`);
const awaited = new Map();
const channels = new Map();
let backlog = [];
let handlers;
/** What was sent while disconnected. Null while connected. */
let unsent = null;

const tell = (event, ...args) => channels.get(event)?.forEach((hear) => hear(...args));

/** As with Socket.IO, what is sent meanwhile goes out on reconnecting, and what was missed is never replayed. */
function setConnected(isConnected) {
  const buffered = unsent ?? [];
  unsent = isConnected ? null : buffered;
  if (isConnected) buffered.forEach(send);
  tell(isConnected ? "connect" : "disconnect");
}

/** The world as it was on joining. What happens from then on waits for `listen`. */
export const joined = new Promise((resolve) => {
  socket.addEventListener("message", ({ data }) => {
    const message = JSON.parse(data);
    if (message.kind === "world") resolve(message);
    else if (backlog) backlog.push(message);
    else receive(message);
  });
});

socket.addEventListener("close", () => {
  if (!unsent) setConnected(false);
  document.querySelector("#board").textContent =
    "Not connected. Reload, or use a link that npm start printed.";
});

function receive(message) {
  const request = awaited.get(message.request);
  awaited.delete(message.request);
  if (message.kind === "refused") request.reject(new Error(message.error));
  else if (message.kind === "ping") request.resolve();
  else if (message.kind === "connection") setConnected(message.isConnected);
  else if (message.kind === "signal") tell(message.channel, message.payload, message.userId);
  else {
    const document = handlers[message.kind](message);
    request?.resolve(document);
  }
}

export function listen(given) {
  handlers = given;
  backlog.splice(0).forEach(receive);
  backlog = null;
}

function send(message) {
  if (unsent) unsent.push(message);
  else if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

/** Never settles if the connection is lost. */
function exchange(message) {
  const request = randomID();
  send({ request, ...message });
  return new Promise((resolve, reject) => awaited.set(request, { resolve, reject }));
}

export const write = (operation) => exchange({ kind: "write", ...operation });

/** For tests: resolves once this tab has heard all that the server had sent. */
export const catchUp = () => exchange({ kind: "ping" });

export const moduleSocket = strict("game.socket", {
  get connected() {
    return unsent === null;
  },
  on: (channel, hear) => channels.set(channel, [...(channels.get(channel) ?? []), hear]),
  emit: (channel, payload) => send({ kind: "signal", channel, payload }),
});
