#include "net/channel.h"
#include "support/scratch.h"

#include "support/test.h"

static bool say(Queue *queue, const char *text) {
    Channel channel = queue_channel(queue);
    return channel.send(channel.self, bytes_of(text), DELIVERY_PROMPT);
}

static bool hears(Queue *queue, const char *text) {
    Bytes message;
    return queue_take(queue, &message) && bytes_equal(message, bytes_of(text));
}

static bool is_silent(Queue *queue) {
    return !queue_peek(queue, &(Bytes){0});
}

TEST(messages_arrive_whole_and_in_order) {
    Queue *queue = queue_create(scratch_arena(), 64);
    assert_true(is_silent(queue) && say(queue, "one") && say(queue, "") && say(queue, "three"));
    assert_true(hears(queue, "one") && hears(queue, "") && hears(queue, "three") &&
                is_silent(queue));
}

TEST(a_full_queue_refuses_a_message_and_keeps_the_earlier_ones) {
    Queue *queue = queue_create(scratch_arena(), 20);
    assert_true(say(queue, "0123456789"));
    assert_false(say(queue, "abcdefghij"));
    assert_true(hears(queue, "0123456789") && is_silent(queue));
    assert_true(say(queue, "abcdefghij") && hears(queue, "abcdefghij"));
}

TEST(a_reader_that_stays_one_message_behind_never_fills_it) {
    static const char *const WORDS[] = {"tick", "tock!"};
    Queue *queue = queue_create(scratch_arena(), 32);
    assert_true(say(queue, WORDS[0]));
    for (int i = 0; i < 100; i++)
        assert_true(say(queue, WORDS[(i + 1) % 2]) && hears(queue, WORDS[i % 2]));
}

RUN_TESTS(CASE(messages_arrive_whole_and_in_order),
          CASE(a_full_queue_refuses_a_message_and_keeps_the_earlier_ones),
          CASE(a_reader_that_stays_one_message_behind_never_fills_it))
