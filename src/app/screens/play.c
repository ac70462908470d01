#include "app/screens/play.h"

#include "app/screens/keeping.h"
#include "app/screens/practice.h"
#include "ui/prompts.h"

#include <string.h>

void *play_tuning(const Play *play) {
    return play->practice.is_on ? play->practice.tuning
                                : tuner_tuning(play->desc.tuner, play->desc.game).values;
}

Slots *play_slots(const Play *play) {
    return play->desc.outside.content || !session_is_played(&play->session) ||
                   play->sharing.is_guest || play->practice.is_on
               ? NULL
               : play_cabinet(play)->slots;
}

void play_show_feed(Play *play, Feed feed, Phase phase) {
    play->has_travelled = play->has_filled_replay = false;
    play->was_shared = play_is_shared(play);
    play->desk.standing = (Standing){&play_cabinet(play)->scores, .rank = NO_RANK};
    input_forget_gestures(&play->stage.shell->input);
    stage_begin(&play->stage, feed, phase);
}

static void show_own_run(Play *play, Phase phase) {
    if (play_slots(play))
        slots_begin_run(play_slots(play), play->session.runner);
    if (play_is_shared(play))
        play->sharing.restart(play->sharing.self);
    play_show_feed(play, session_feed(&play->session, 0), phase);
}

static void take_seat(Play *play) {
    const char *key = play->desc.own_key ? play->desc.own_key : "";
    if (!play_is_shared(play))
        session_take_over(&play->session, key);
    else if (session_take_over_to_host(&play->session, key))
        shell_notify(play->stage.shell, "host.new_hero", "");
}

// Guests have not chosen to go back, nor has a player who turns to another game. So the run in hand
// is saved, maybe over the very slot that `next` was copied from.
static void give_way_to(Play *play, const Save *next) {
    const Runner *runner = play->session.runner;
    Slots *slots = play_cabinet(play)->slots;
    if (play_is_running(play) && play_is_shared(play))
        save_in_turn(play, SAVE_AUTO);
    else if (next->header.seed != runner_facts(runner)->seed)
        keep_progress(play);
    if (slots && !play->desc.outside.content)
        slots_go_back(slots, play_is_running(play) && play_slots(play) ? runner : NULL, next);
    if (play_is_running(play))
        end_run(play, false);
    play->practice.is_on = false;
}

// The save is tried on a runner of its own first, so that a bad one does not end the run in hand.
bool play_load(Play *play, const Save *save) {
    Arena arena = {0};
    Error error;
    Outside loaded = play->desc.outside;
    loaded.content = runner_facts(play->session.runner)->given.content;
    Runner *trial = runner_create(&arena, play->desc.game->rules, &loaded);
    bool sound = save_load(save, trial, play_tuning(play), &error);

    Save copy = *save;
    copy.snapshot = bytes_copy(&arena, save->snapshot);
    if (sound)
        give_way_to(play, &copy);
    if (sound && session_load(&play->session, &copy, play_tuning(play), &error)) {
        take_seat(play);
        show_own_run(play, PHASE_PLAYING);
    } else {
        shell_notify(play->stage.shell, "saves.broken", error.message);
    }
    arena_release(&arena);
    return sound;
}

static void tell_unsaved(const Play *play, const char *usual_reason) {
    const char *reason = play->practice.is_on ? "saves.practice" : usual_reason;
    shell_notify(play->stage.shell, play->sharing.is_guest ? "saves.guest" : reason, "");
}

void play_quick_save(Play *play) {
    if (play->desc.outside.content || play->sharing.is_guest || play->practice.is_on)
        tell_unsaved(play, "saves.outside");
    save_in_turn(play, SAVE_QUICK);
}

bool play_quick_load(Play *play) {
    Slots *slots = play_slots(play);
    const SaveSlot *slot =
        slots ? slots_find(slots, SAVE_QUICK, runner_facts(play->session.runner)->seed) : NULL;
    if (!slot)
        tell_unsaved(play, "saves.no_quick");
    return slot && play_load(play, &slot->save);
}

static const Save *latest_save(const Play *play) {
    SaveSlot *list[SLOT_TOTAL];
    return play_slots(play) && slots_list(play_slots(play), list) > 0 ? &list[0]->save : NULL;
}

bool play_continue(Play *play) {
    return latest_save(play) && play_load(play, latest_save(play));
}

void play_share(Play *play, Sharing sharing) {
    play->sharing = sharing;
    play->was_shared |= play_is_shared(play);
    play->desk.speed = 1;
    play->stage.is_shared = play_is_shared(play);
}

static void stop_sharing(Play *play) {
    if (play_is_shared(play))
        play->sharing.stop(play->sharing.self);
    play_share(play, (Sharing){0});
}

static void begin(Play *play, Phase phase) {
    give_up_run(play);
    play->practice.is_on = false;
    if (phase == PHASE_TITLE || play->sharing.is_guest)
        stop_sharing(play);
    uint64_t seed = play->desc.seeded ? play->desc.seed : platform_entropy();
    session_start(&play->session, seed, play_tuning(play));
    show_own_run(play, phase);
}

void play_start_run(Play *play) {
    begin(play, PHASE_PLAYING);
}

void play_show_title(Play *play) {
    begin(play, PHASE_TITLE);
}

void play_open(Play *play, Shell *shell, PlayDesc desc) {
    *play = (Play){.desc = desc, .desk.speed = 1};
    stage_open(&play->stage, shell, desc.game, false);
    play->stage.has_menus = true;
    play->session =
        session_create(&play->stage.arena,
                       (SessionDesc){desc.game->rules, desc.bots, desc.script, .recorded = true,
                                     .linked = true, .outside = desc.outside});
    play->stage.is_played = session_is_played(&play->session);
    shell_open_slots(shell, desc.game);
    if (!desc.save || !play_load(play, desc.save))
        play_show_title(play);
}

void play_close(Play *play) {
    give_up_run(play);
    stop_sharing(play);
    arena_release(&play->replay_arena);
    stage_close(&play->stage);
    arena_release(&play->practice.arena);
}

bool play_takes_keys(const Play *play) {
    if (!play_is_running(play))
        return false;
    const View *view = play->desc.game->view;
    return !view->menus_have_keys || !view->menus_have_keys(play->stage.view);
}

void play_retune(Play *play) {
    const RunFacts *facts = runner_facts(play->session.runner);
    if (play_is_running(play) && !play->sharing.is_guest &&
        memcmp(facts->given.tuning, play_tuning(play), facts->rules->tuning->size) != 0)
        runner_retune(play->session.runner, play_tuning(play));
}

Command play_idle_command(const Play *play) {
    Command command = {0};
    command.actions[play->desc.game->rules->company->pause_action] = 1;
    return command;
}

static Party take_commands(Play *play) {
    Stage *stage = &play->stage;
    Scene scene = stage_scene(stage);
    const View *view = play->desc.game->view;
    Input *input = &stage->shell->input;
    if (play->is_away && play_is_shared(play)) {
        input_forget_gestures(input);
        return (Party){.commands = {play_idle_command(play)}};
    }
    return view->party ? view->party(stage->view, &scene, input)
                       : (Party){.commands = {view->command(stage->view, &scene, input)}};
}

void play_tick(Play *play) {
    Party party = take_commands(play);
    bool was_running = play_is_running(play);
    bool wants_save = false;
    if (play_is_shared(play)) {
        wants_save = play->sharing.tick(play->sharing.self, party.commands[0]);
    } else if (was_running) {
        session_tick_party(&play->session, party);
        wants_save = session_wants_autosave(&play->session);
    }
    stage_tick(&play->stage);
    if (!was_running || play->sharing.is_guest)
        return;
    if (!play_is_running(play)) {
        end_run(play, true);
        return;
    }
    if (recorder_has_ended(play->session.recorder))
        begin_next_replay(play);
    if (wants_save) {
        play->has_travelled = true;
        save_in_turn(play, SAVE_AUTO);
    }
}

void play_advance(Play *play, double seconds) {
    if (practice_count_down(play, seconds))
        return;
    TickClock *clock = &play->stage.clock;
    bool is_host = play_is_shared(play) && !play->sharing.is_guest;
    int ticks = is_host ? clock_catch_up(clock, seconds)
                        : clock_advance(clock, seconds, play->desk.speed) + play->desk.steps;
    for (play->desk.steps = 0; ticks > 0; ticks--)
        play_tick(play);
}

Request play_draw(Play *play, bool with_menus) {
    Stage *stage = &play->stage;
    Ui *ui = &stage->shell->ui;
    const Cabinet *cabinet = play_cabinet(play);
    const View *view = play->desc.game->view;
    bool has_controls = !view->looks_around || play_takes_keys(play);
    ui->skin = view->skin ? view->skin : ui->skin;
    stage->area = shell_place_controls(stage->shell, has_controls ? play->desc.game : NULL);
    practice_draw_banner(play, &stage->area);
    stage_draw(stage);
    draw_touch_controls(ui, cabinet->bindings, cabinet->words);
    if (!with_menus)
        return REQUEST_NONE;

    Scene scene = stage_scene(stage);
    play->desk.tuning = play_tuning(play);
    play->desk.latest_save = latest_save(play) ? &latest_save(play)->header.caption : NULL;
    ui->pointer_only = play_takes_keys(play);
    Request request = view->menus(stage->view, &scene, ui, &play->desk);
    ui->pointer_only = false;
    practice_draw_countdown(play);
    play_retune(play);
    follow_initials(play);
    if (settings_set_switches(&stage->shell->settings, play->desc.game, cabinet->switches))
        shell_settings_changed(stage->shell);
    return request;
}
