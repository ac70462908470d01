#include "run/marks.h"

enum { MOST_DOUBLINGS = 17 };
_Static_assert(MAX_TICKS >> MOST_DOUBLINGS < MARK_BINS, "the longest run fits the bins");

static uint8_t sum_of(int a, int b) {
    return (uint8_t)min_int(a + b, UINT8_MAX);
}

static void double_bins(Marks *marks) {
    Marks wider = {.doublings = marks->doublings + 1};
    for (int bin = 0; bin < MARK_BINS; bin++) {
        for (Mark mark = 0; mark < MARK_NONE; mark++)
            wider.counts[bin / 2][mark] =
                sum_of(wider.counts[bin / 2][mark], marks->counts[bin][mark]);
    }
    *marks = wider;
}

void marks_add(Marks *marks, int tick, Mark mark) {
    if (mark == MARK_NONE)
        return;
    while (tick >> marks->doublings >= MARK_BINS)
        double_bins(marks);
    uint8_t *count = &marks->counts[tick >> marks->doublings][mark];
    *count = sum_of(*count, 1);
}

int marks_tick_of(const Marks *marks, int bin) {
    return ((2 * bin + 1) << marks->doublings) / 2;
}

void marks_write(const Marks *marks, Writer *writer) {
    Bytes counts = {(const uint8_t *)marks->counts, sizeof marks->counts};
    while (counts.size > 0 && counts.data[counts.size - 1] == 0)
        counts.size--;
    write_u8(writer, (uint8_t)marks->doublings);
    write_bytes(writer, counts);
}

bool marks_read(Marks *marks, Bytes bytes) {
    Reader reader = reader_over(bytes);
    *marks = (Marks){.doublings = read_u8(&reader)};
    if (reader.rest.size > 0 && reader.rest.size <= sizeof marks->counts)
        memcpy(marks->counts, reader.rest.data, reader.rest.size);
    return marks->doublings <= MOST_DOUBLINGS && reader.rest.size <= sizeof marks->counts;
}
