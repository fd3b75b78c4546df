// Brokers on the loopback address, and a site that names them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { attachBroker } from "../../../scripts/site/broker.js";
import { inRoot } from "../../../scripts/site/paths.js";
import { findProgram } from "./browsers.js";
import { serve } from "./server.js";

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function untilListening(port) {
  for (let tries = 0; tries < 300; ++tries) {
    const socket = connect(port, "127.0.0.1");
    const listens = await once(socket, "connect").then(Boolean, () => false);
    socket.destroy();
    if (listens) return;
    await sleep(100);
  }
  throw new Error(`Nothing listens on port ${port}`);
}

/** The block of docs/hosting.md whose first line names the file. */
export function documented(file) {
  const [, text] = readFileSync(inRoot("docs/hosting.md"), "utf8").match(
    new RegExp(`^# /etc/\\S*${file}\\n(.*?)^\`\`\``, "ms"),
  );
  return text;
}

async function startAedes(port) {
  port ??= await freePort();
  const server = createServer();
  const broker = await attachBroker(server);
  await once(server.listen(port, "127.0.0.1"), "listening");
  const kill = async () => {
    broker.close();
    server.close();
  };
  return { port, url: `ws://127.0.0.1:${port}/mqtt`, kill };
}

/** With the configuration that the manual gives. */
async function startMosquitto(port) {
  port ??= await freePort();
  const folder = mkdtempSync(join(tmpdir(), "mosquitto-"));
  const settings = documented("reversi.conf")
    .replace("listener 9001", `listener ${port}`)
    .replace("/etc/mosquitto", folder)
    .replace("/run/mosquitto", folder);
  // Started by root, it would otherwise become a user who cannot read the folder.
  writeFileSync(join(folder, "reversi.conf"), `user root\n${settings}`);
  writeFileSync(join(folder, "reversi.acl"), documented("reversi.acl"));
  const program = existsSync("/usr/sbin/mosquitto")
    ? "/usr/sbin/mosquitto"
    : findProgram("REVERSI_MOSQUITTO", "mosquitto");
  const child = spawn(program, ["-c", join(folder, "reversi.conf")], { stdio: "ignore" });
  const exit = once(child, "exit");
  await untilListening(port);
  const kill = async () => {
    child.kill("SIGKILL");
    await exit;
    rmSync(folder, { recursive: true, force: true });
  };
  return { port, pid: child.pid, url: `ws://127.0.0.1:${port}/mqtt`, kill };
}

export const brokers = { Aedes: startAedes, Mosquitto: startMosquitto };

export const serveWithBrokers = (urls) =>
  serve({
    intercept: (request, response) => request.url.endsWith("/relays.json") && response.end(JSON.stringify(urls)),
  });
