#include "platform/sdl/backend.h"

#include <flite/flite.h>
#include <string.h>

// flite installs no header for its voices.
cst_voice *register_cmu_us_slt(const char *folder);

typedef struct {
    Job job;
    const char *text;
    unsigned number;
    cst_wave *wave;
    Voiced voiced;
    void *context;
} Utterance;

// Only the latest utterance is heard, and none once it has been hushed.
static unsigned latest;

static void synthesize(Job *job) {
    Utterance *utterance = (Utterance *)job;
    // Both calls do their work once, however often they are made.
    flite_init();
    utterance->wave = flite_text_to_wave(utterance->text, register_cmu_us_slt(NULL));
}

static void deliver(Job *job) {
    Utterance *utterance = (Utterance *)job;
    cst_wave *wave = utterance->wave;
    if (wave && utterance->number == latest)
        utterance->voiced(utterance->context, wave->samples, wave->num_samples, wave->sample_rate);
    delete_wave(wave);
}

void platform_speak(const char *text, float volume, Voiced voiced, void *context) {
    (void)volume;
    Utterance *utterance = job_create(sizeof(Utterance));
    utterance->job.work = synthesize;
    utterance->job.report = deliver;
    utterance->text = arena_copy(&utterance->job.arena, text, strlen(text) + 1);
    utterance->number = ++latest;
    utterance->voiced = voiced;
    utterance->context = context;
    job_submit(&utterance->job);
}

void platform_hush(void) {
    latest++;
}
