// Makes the one web page from its template, its scripts and the compiled program.
//
// Usage: node pack_page.mjs OUTPUT PAGE_FOLDER NOTICES PROGRAM.js GAME...

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

// Each piece has a script of its own, so the loading bar moves as the page arrives.
const PIECE_SIZE = 3 * 64 * 1024;

/** @param {string} code */
function script(code) {
  return `<script>${code.replaceAll("</script", "<\\/script")}</script>`;
}

const [output, folder, notices, program, ...games] = process.argv.slice(2);
const wasm = readFileSync(program.replace(/\.js$/, ".wasm"));

const tags = readdirSync(folder)
  .filter((name) => name.endsWith(".js"))
  .map((name) => script(readFileSync(join(folder, name), "utf8")));
tags.push(script(`Loader.begin(${wasm.length}, ${JSON.stringify(games)});`));
for (let start = 0; start < wasm.length; start += PIECE_SIZE) {
  const piece = wasm.subarray(start, start + PIECE_SIZE);
  const packed = gzipSync(piece);
  // Most pictures would cost more time to unpack than they save room.
  const isPacked = packed.length < 0.96 * piece.length;
  const text = (isPacked ? packed : piece).toString("base64");
  // A browser reads plain text much faster than a string in a script.
  tags.push(`<template>${text}</template>${script(`Loader.add(${start}, ${isPacked});`)}`);
}
tags.push(script(`Loader.run(function (Module) {\n${readFileSync(program, "utf8")}\n});`));

tags.push(`<!--\n${readFileSync(notices, "utf8").replace(/-{2,}/g, "")}-->`);

const template = readFileSync(join(folder, "page.html"), "utf8");
writeFileSync(
  output,
  template.replace("<!-- scripts -->", () => tags.join("\n")),
);
