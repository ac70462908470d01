// Carries the calls of bridge.h across the WebAssembly boundary, and does nothing else.
// Emscripten's optimiser silently drops destructuring, so there is none here.

/** @type {Record<string, (...numbers: number[]) => unknown>} */
const bridge = {
  page_next_event: function (name, capacity, numbers) {
    const event = Events.next();
    if (!event) return false;
    stringToUTF8(event.type, name, capacity);
    const values = [
      event.device,
      event.code,
      event.down,
      event.repeat,
      event.value,
      event.x,
      event.y,
      event.across,
      event.downwards,
    ];
    HEAPF64.set(
      values.map((each) => Number(each || 0)),
      numbers / 8,
    );
    return true;
  },
  page_start: function () {
    Surface.start(() => _web_run_frame());
    Keyboard.start();
    Pointers.start();
  },
  page_begin_frame: function () {
    Pads.poll();
    Sound.pump();
    return Surface.prepare();
  },
  page_show_picture: function () {
    Loader.finish();
  },
  page_measure: function (sizes) {
    HEAPF64.set(Surface.sizes(), sizes / 8);
  },
  page_renderer: function (name, capacity) {
    stringToUTF8(Surface.renderer(), name, capacity);
  },
  page_is_handheld: function () {
    return matchMedia("(pointer: coarse)").matches;
  },
  page_set_full_screen: function (full) {
    Surface.setFullScreen(Boolean(full));
  },
  page_lock_pointer: function (locked) {
    Pointers.lock(Boolean(locked));
  },
  page_rumble: function (device, strength, seconds) {
    Pads.rumble(device, strength, seconds);
  },
  page_key_label: function (key, label, capacity) {
    stringToUTF8(Keyboard.label(key), label, capacity);
  },
  page_entropy: function () {
    return crypto.getRandomValues(new Int32Array(1))[0];
  },

  page_open_audio: function (rate, frames) {
    return Sound.open(rate, frames, () => {
      const start = _web_fill_audio() / 4;
      return HEAPF32.subarray(start, start + 2 * frames);
    });
  },
  page_speak: function (text, volume) {
    Sound.speak(UTF8ToString(text), volume);
  },
  page_hush: function () {
    Sound.hush();
  },

  page_read: function (request, name, limit) {
    Files.read(request, UTF8ToString(name), limit);
  },
  page_write: function (request, name, data, size) {
    Files.write(request, UTF8ToString(name), HEAPU8.slice(data, data + size));
  },
  page_move: function (request, from, to) {
    Files.move(request, UTF8ToString(from), UTF8ToString(to));
  },
  page_remove: function (request, name) {
    Files.remove(request, UTF8ToString(name));
  },
  page_list: function (request, folder, headSize) {
    Files.list(request, UTF8ToString(folder), headSize);
  },
  page_download: function (request, name, data, size) {
    Files.download(request, UTF8ToString(name), HEAPU8.slice(data, data + size));
  },
  page_watch_imports: function (limit) {
    Files.watchImports(limit);
  },
  page_pick: function () {
    Files.pick();
  },
  page_result_size: function () {
    return Files.results.length > 0 ? Files.results[0].data.length : -1;
  },
  page_take_result: function (request, name, problem, capacity, data) {
    const result = Files.results.splice(0, 1)[0];
    HEAP32[request / 4] = result.request;
    stringToUTF8(result.name, name, capacity);
    stringToUTF8(result.problem, problem, capacity);
    HEAPU8.set(result.data, data);
    return result.status;
  },
};

mergeInto(LibraryManager.library, bridge);
