import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Server } from "socket.io";
import { bundleScript } from "./bundles.js";
import { portrait } from "./casts.js";
import { answerJoin } from "./join.js";
import { readPack } from "./packs.js";
import { userId, World } from "./world.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const MIME = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".json": "application/json",
};

/**
 * Serves a built module folder, and any number of worlds that load it, on loopback.
 * With `cached`, a browser may keep the files, so none may change meanwhile.
 */
export async function startSandbox({ moduleDir, port = 0, cached = false }) {
  const manifest = JSON.parse(readFileSync(join(moduleDir, "module.json"), "utf8"));
  const packs = {};
  for (const { name, path } of manifest.packs)
    packs[`${manifest.id}.${name}`] = await readPack(join(moduleDir, path));
  const folders = {
    [`/modules/${manifest.id}/`]: moduleDir,
    "/page/": here("../page"),
    "/handlebars/": here("../../../node_modules/handlebars/dist"),
    "/fonts/": here("../../../node_modules/@fontsource"),
    "/fontawesome/": here("../../../node_modules/@fortawesome/fontawesome-free"),
  };
  const bundles = {
    "/page/main.js": await bundleScript(here("../page/main.js")),
    "/page/joined.js": await bundleScript(here("../page/joined.js")),
  };
  const caching = { "cache-control": cached ? "max-age=86400" : "no-store" };
  const worlds = new Map();

  async function fileAt(path) {
    if (path === "/") return [".html", await readFile(here("../page/index.html"))];
    if (path in bundles) return [extname(path), bundles[path]];
    if (/^\/portraits\/\d+\.svg$/.test(path)) return [".svg", portrait(Number(path.match(/\d+/)[0]))];
    // Parsing the URL has already resolved every "..".
    const prefix = Object.keys(folders).find((each) => path.startsWith(each));
    return [extname(path), await readFile(join(folders[prefix], path.slice(prefix.length)))];
  }

  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://sandbox").pathname;
    // Each world has Foundry's own addresses, behind its id as a route prefix.
    const [, id, route] = path.match(/^\/([^/]+)\/(.+)$/) ?? [];
    if (worlds.has(id) && ["join", "game"].includes(route))
      return void answerJoin(worlds.get(id), route, request, response).catch(() =>
        response.writeHead(400).end(),
      );
    fileAt(worlds.has(id) ? `/${route}` : path).then(
      ([extension, body]) =>
        response.writeHead(200, { "content-type": MIME[extension] ?? "text/plain", ...caching }).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise((resolve, reject) => server.once("error", reject).listen(port, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;

  const sockets = new Server(server, {
    serveClient: false,
    maxHttpBufferSize: 1e8,
    // A test may stop a page's clock or move it on, which must not look like a dead connection.
    pingTimeout: 3_600_000,
    // Any web page can open a socket to loopback, and macros are code.
    allowRequest: ({ headers }, answer) =>
      answer(null, headers.origin?.replace("localhost", "127.0.0.1") === origin),
  });
  sockets.use((socket, admit) => {
    const { world, user = "", tab } = socket.handshake.query;
    if (!worlds.get(world)?.database.find("User", userId(user))) return admit(new Error("No such user"));
    worlds
      .get(world)
      .whenReachable(tab)
      .then(() => admit());
  });
  sockets.on("connection", (socket) => {
    const { world, user, tab } = socket.handshake.query;
    worlds.get(world).join(socket, user, tab);
  });

  return {
    origin,
    createWorld(options = {}) {
      const id = options.id ?? `world${worlds.size + 1}`;
      const channels = manifest.socket ? [`module.${manifest.id}`] : [];
      worlds.set(id, new World({ ...options, id, manifest, packs, sockets: channels }, origin));
      return worlds.get(id);
    },
    async close() {
      sockets.engine.close();
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
