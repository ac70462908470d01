#include "audio/instrument.h"

#include "base/maths.h"

typedef struct {
    NumberRule rule;
    size_t offset;
} Setting;

// clang-format off
#define SETTING(member, least, most) {{#member, least, most, false}, offsetof(Instrument, member)}

static const Setting SETTINGS[] = {
    SETTING(detune, 0, 100),
    SETTING(slide, -60, 60),
    SETTING(slide_time, 0.001, 10),
    SETTING(vibrato, 0, 12),
    SETTING(vibrato_rate, 0.1, 50),
    SETTING(resonance, 0, 0.95),
    SETTING(sweep, -8, 8),
    SETTING(sweep_time, 0.001, 10),
    SETTING(attack, 0.001, 10),
    SETTING(decay, 0.005, 20),
    SETTING(sustain, 0, 1),
    SETTING(release, 0.005, 10),
    SETTING(level, -60, 12),
    SETTING(pan, -1, 1),
    SETTING(echo, 0, 1),
    SETTING(reverb, 0, 1),
};
// clang-format on

static const char *const WAVE_NAMES[WAVE_COUNT] = {
    [WAVE_SINE] = "sine",     [WAVE_TRIANGLE] = "triangle", [WAVE_SAW] = "saw",
    [WAVE_SQUARE] = "square", [WAVE_PULSE] = "pulse",       [WAVE_NOISE] = "noise",
};

static const NumberRule CUTOFFS[FILTER_COUNT] = {
    [FILTER_LOW] = {"lowpass", 20, 20000, false},
    [FILTER_BAND] = {"bandpass", 20, 20000, false},
    [FILTER_HIGH] = {"highpass", 20, 20000, false},
};

Instrument instrument_default(void) {
    return (Instrument){
        .slide_time = 0.1f,
        .vibrato_rate = 5.5f,
        .sweep_time = 0.1f,
        .attack = 0.002f,
        .decay = 1,
        .release = 0.05f,
        .level = -12,
    };
}

static bool set_wave(Instrument *instrument, Text value, Place place, Error *error) {
    for (Wave wave = 0; wave < WAVE_COUNT; wave++) {
        if (text_is(value, WAVE_NAMES[wave])) {
            instrument->wave = wave;
            return true;
        }
    }
    return fail_at(error, place,
                   "wave is '%.*s', but must be sine, triangle, saw, square, pulse or noise",
                   TEXT_QUOTE(value));
}

static bool set_number(float *target, Text value, NumberRule rule, Place place, Error *error) {
    double number;
    if (!text_to_number(value, rule, place, &number, error))
        return false;
    *target = (float)number;
    return true;
}

bool instrument_set(Instrument *instrument, Text name, Text value, Place place, Error *error) {
    if (text_is(name, "wave"))
        return set_wave(instrument, value, place, error);
    for (FilterKind filter = FILTER_LOW; filter < FILTER_COUNT; filter++) {
        if (text_is(name, CUTOFFS[filter].name)) {
            instrument->filter = filter;
            return set_number(&instrument->cutoff, value, CUTOFFS[filter], place, error);
        }
    }
    for (int i = 0; i < COUNT_OF(SETTINGS); i++) {
        if (text_is(name, SETTINGS[i].rule.name)) {
            void *member = (char *)instrument + SETTINGS[i].offset;
            return set_number(member, value, SETTINGS[i].rule, place, error);
        }
    }
    return fail_at(error, place, "an instrument has no setting '%.*s'", TEXT_QUOTE(name));
}
