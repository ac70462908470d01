#include "audio/synth.h"

#include "audio/sound.h"

#include <string.h>

static const float SOFT_DECIBELS = -7;

void synth_reset(Synth *synth, const Waves *waves, int echo_frames) {
    synth->waves = waves;
    synth->rng = rng_seeded(0, RNG_EFFECTS);
    memset(synth->voices, 0, sizeof synth->voices);
    room_reset(&synth->room, echo_frames);
}

// The quietest of the live voices or of the others, of which there is always at least one.
static Voice *quietest(Synth *synth, bool live) {
    int found = 0;
    float least = INFINITY;
    for (int i = 0; i < SYNTH_SLOTS; i++) {
        const Voice *voice = &synth->voices[i];
        if (voice_is_live(voice) == live && voice_loudness(voice) < least) {
            found = i;
            least = voice_loudness(voice);
        }
    }
    return &synth->voices[found];
}

static void strike_note(Synth *synth, const Playhead *playhead, Note note) {
    int live = 0;
    for (int i = 0; i < SYNTH_SLOTS; i++)
        live += voice_is_live(&synth->voices[i]);
    if (live >= SYNTH_LIVE_VOICES)
        voice_cut(quietest(synth, true));

    const Sound *sound = playhead->sound;
    Strike strike = {note.instrument, note.pitch, note.steps * sound->step_frames,
                     playhead->playing};
    strike.playing.decibels += sound->level + (note.soft ? SOFT_DECIBELS : 0);
    *quietest(synth, false) = voice_start(strike, &synth->rng);
}

void synth_follow(Synth *synth, Playhead *playhead) {
    const Sound *sound = playhead->sound;
    if (!sound)
        return;
    for (; playhead->next_note < sound->count; playhead->next_note++) {
        Note note = sound->notes[playhead->next_note];
        if (note.start * sound->step_frames > playhead->frame)
            break;
        strike_note(synth, playhead, note);
    }

    playhead->frame += BLOCK_FRAMES;
    int frames = sound->steps * sound->step_frames;
    if (playhead->frame < frames)
        return;
    // The remainder carries over, so a loop keeps time however often it comes round.
    playhead->frame -= frames;
    playhead->next_note = 0;
    if (!playhead->loops)
        playhead->sound = NULL;
}

void synth_cut(Synth *synth) {
    for (int i = 0; i < SYNTH_SLOTS; i++)
        voice_cut(&synth->voices[i]);
}

bool synth_render(Synth *synth, Block *block) {
    Sends sends = {0};
    bool sounds = false;
    for (int i = 0; i < SYNTH_SLOTS; i++) {
        if (synth->voices[i].stage != STAGE_SILENT) {
            voice_render(&synth->voices[i], synth->waves, &sends);
            sounds = true;
        }
    }
    bool rings = room_render(&synth->room, &sends);
    *block = sends.direct;
    return sounds || rings;
}
