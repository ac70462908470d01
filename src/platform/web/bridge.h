// The functions of bridge.js, through which C reaches the scripts in page/.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Fills in the event's name and its numbers, in this order.
enum {
    EVENT_DEVICE,
    EVENT_CODE,
    EVENT_DOWN,
    EVENT_REPEAT,
    EVENT_VALUE,
    EVENT_X,
    EVENT_Y,
    EVENT_ACROSS,
    EVENT_DOWNWARDS,
    EVENT_SIZE
};
bool page_next_event(char *name, size_t name_capacity, double *numbers);

// The page calls web_run_frame as it is hidden or left, when the display brings no more frames.
void page_start(void);
void web_run_frame(void);

// Returns false while there is no context to draw with.
bool page_begin_frame(void);
void page_show_picture(void);

// The canvas's width and height in pixels, and then in points.
void page_measure(double *sizes);
void page_renderer(char *name, size_t capacity);
bool page_is_handheld(void);
void page_set_full_screen(bool full);
void page_lock_pointer(bool locked);
void page_rumble(int device, float strength, float seconds);
void page_key_label(int key, char *label, size_t capacity);
uint32_t page_entropy(void);

// The page calls web_fill_audio whenever it needs more.
bool page_open_audio(int rate, int block_frames);
const float *web_fill_audio(void);
void page_speak(const char *text, float volume);
void page_hush(void);

// `request` comes back with the result. An import's is NULL.
void page_read(void *request, const char *name, size_t limit);
void page_write(void *request, const char *name, const uint8_t *data, size_t size);
void page_move(void *request, const char *from, const char *to);
void page_remove(void *request, const char *name);
void page_list(void *request, const char *folder, size_t head_size);
void page_download(void *request, const char *name, const uint8_t *data, size_t size);
void page_watch_imports(size_t limit);
void page_pick(void);

// The size of the oldest result's data, or -1 if there is none. Taking it returns its FileStatus.
int page_result_size(void);
int page_take_result(void **request, char *name, char *problem, size_t capacity, uint8_t *data);
