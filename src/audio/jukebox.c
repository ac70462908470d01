#include "audio/jukebox.h"

#include "audio/sound.h"

enum { ECHO_STEPS = 3 }; // a dotted eighth

static const float CHANGE_SECONDS = 0.3f;
static const float HOLD_SECONDS = 0.03f;

void jukebox_forget(Jukebox *jukebox) {
    jukebox->wanted = NULL;
    jukebox->playhead.sound = NULL;
}

static void start_wanted(Jukebox *jukebox, const Waves *waves) {
    synth_reset(&jukebox->synth, waves, ECHO_STEPS * jukebox->wanted->step_frames);
    jukebox->playhead = (Playhead){.sound = jukebox->wanted, .loops = true};
    jukebox->gain = 1;
}

bool jukebox_render(Jukebox *jukebox, const Waves *waves, Block *block) {
    *block = (Block){0};
    if (jukebox->gain == 0) {
        if (jukebox->wanted != jukebox->playhead.sound)
            jukebox->playhead.sound = NULL;
        if (!jukebox->wanted || jukebox->held)
            return false;
        if (!jukebox->playhead.sound)
            start_wanted(jukebox, waves);
    }

    bool stays = jukebox->wanted && jukebox->wanted == jukebox->playhead.sound;
    float before = jukebox->gain;
    jukebox->gain = gain_towards(before, stays && !jukebox->held ? 1 : 0,
                                 stays || jukebox->held ? HOLD_SECONDS : CHANGE_SECONDS);

    Block played;
    synth_follow(&jukebox->synth, &jukebox->playhead);
    bool sounds = synth_render(&jukebox->synth, &played);
    block_add(block, &played, before, jukebox->gain);
    return sounds;
}
