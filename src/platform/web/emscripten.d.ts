// What Emscripten's runtime provides to bridge.js, for the type checker.

declare const HEAPU8: Uint8Array<ArrayBuffer>;
declare const HEAP32: Int32Array;
declare const HEAPF32: Float32Array;
declare const HEAPF64: Float64Array;
declare const LibraryManager: { library: object };
declare function mergeInto(library: object, additions: object): void;
declare function UTF8ToString(pointer: number): string;
declare function stringToUTF8(text: string, pointer: number, capacity: number): void;
declare function _web_fill_audio(): number;
declare function _web_run_frame(): void;

// Only some browsers have this.
interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

// Newer than the type checker's library.
interface Uint8ArrayConstructor {
  fromBase64(text: string): Uint8Array<ArrayBuffer>;
}
