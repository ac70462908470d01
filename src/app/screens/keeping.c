#include "app/screens/keeping.h"

#include <stdio.h>
#include <string.h>

// Stored at once, under the last initials used, so that nothing depends on the player's next step.
static void enter_score(Play *play) {
    Shell *shell = play->stage.shell;
    Cabinet *cabinet = play_cabinet(play);
    const RunFacts *facts = runner_facts(play->session.runner);
    Standing *standing = &play->desk.standing;
    const char *reason = play->practice.is_on                 ? "practice"
                         : facts->result.assisted             ? "assisted"
                         : facts->custom                      ? "custom"
                         : !session_is_played(&play->session) ? "unplayed"
                                                              : NULL;
    if (reason) {
        standing->unranked = word_in(shell->words, "scores", reason);
        return;
    }
    play->entry = (ScoreEntry){.score = facts->result.score, .ticks = facts->tick, facts->seed};
    memcpy(play->entry.initials, shell->settings.initials, sizeof play->entry.initials);
    memcpy(standing->initials, shell->settings.initials, sizeof standing->initials);
    standing->rank = scores_enter(&cabinet->scores, play->entry);
    if (standing->rank != NO_RANK && cabinet->score_store)
        store_save(cabinet->score_store);
}

void follow_initials(Play *play) {
    Shell *shell = play->stage.shell;
    Cabinet *cabinet = play_cabinet(play);
    if (play->desk.standing.rank == NO_RANK)
        return;
    if (strcmp(play->desk.standing.initials, play->entry.initials) != 0) {
        memcpy(play->entry.initials, play->desk.standing.initials, sizeof play->entry.initials);
        memcpy(shell->settings.initials, play->desk.standing.initials, sizeof play->entry.initials);
        play->entry.revision++;
        scores_enter(&cabinet->scores, play->entry);
        store_save(cabinet->score_store);
        shell_settings_changed(shell);
    }
    play->desk.standing.rank = scores_rank(&cabinet->scores, play->entry);
}

static void write_if_asked(Play *play, const char *path, Bytes file) {
    Error error;
    if (!path || file_write(path, file, &error))
        return;
    shell_notify(play->stage.shell, "storage.not_saved", error.message);
    fprintf(stderr, "%s\n", error.message);
    play->write_failed = true;
}

static void keep_replay(Play *play, bool ranked) {
    ReplayNotes notes = {
        .ranked = ranked, .practice = play->practice.is_on, .shared = play->was_shared};
    arena_release(&play->replay_arena);
    play->replay =
        archive_finish(play->session.recorder, play->session.runner, notes, &play->replay_arena);
    if (play_cabinet(play)->score_store && session_is_played(&play->session))
        archive_keep(shell_archive(play->stage.shell), play->replay);
    if (!play->has_filled_replay)
        write_if_asked(play, play->desc.record_path, play->replay);
}

void begin_next_replay(Play *play) {
    keep_replay(play, false);
    play->has_filled_replay = true;
    recorder_begin(play->session.recorder, play->session.runner);
}

void save_to_slot(Play *play, SaveSlot *slot, const char *title) {
    Session *session = &play->session;
    // Nobody is saved with half a name.
    while (usher_is_busy(&session->usher) && !session_is_over(session))
        session_tick(session, play_idle_command(play));
    slots_save(slot, session->runner, title);
}

void save_in_turn(Play *play, SaveKind kind) {
    Slots *slots = play_slots(play);
    SaveSlot *slot =
        slots ? slots_in_turn(slots, kind, runner_facts(play->session.runner)->seed) : NULL;
    if (slot)
        save_to_slot(play, slot, "");
}

// A game that can be loaded could repeat its best moment for ever, so it has no top ten. Nor has a
// contest.
void end_run(Play *play, bool scored) {
    bool has_top_ten = !play->desc.game->rules->caption && !play->desc.game->rules->is_contest;
    if (scored && has_top_ten)
        enter_score(play);
    keep_replay(play, scored || !has_top_ten);
    if (play->desc.save_path)
        write_if_asked(play, play->desc.save_path,
                       save_make(&play->replay_arena, play->session.runner, "", 0));
}

void keep_progress(Play *play) {
    const Runner *runner = play->session.runner;
    // Nothing is worth a slot until it has moved from its first place. A window that has lain idle
    // must not undo what another has saved meanwhile.
    if (play_is_running(play) && (play->has_travelled || runner_facts(runner)->resumed) &&
        play_slots(play) && !slots_have_autosaved(play_slots(play), runner))
        save_in_turn(play, SAVE_AUTO);
}

void give_up_run(Play *play) {
    if (!play_is_running(play) || play->sharing.is_guest)
        return;
    keep_progress(play);
    end_run(play, play->desc.game->view->scores_unfinished &&
                      runner_facts(play->session.runner)->result.score > 0);
}
