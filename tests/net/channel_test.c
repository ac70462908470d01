#include "net/channel.h"
#include "support/scratch.h"

#include "support/test.h"

static bool say(Channel channel, const char *text) {
    return channel.send(channel.self, bytes_of(text));
}

static bool hears(Channel channel, const char *text) {
    Bytes message;
    return channel.receive(channel.self, &message) && bytes_equal(message, bytes_of(text));
}

static bool is_silent(Channel channel) {
    return !channel.receive(channel.self, &(Bytes){0});
}

TEST(messages_arrive_whole_and_in_order_each_way) {
    Channel near, far;
    channel_in_memory(scratch_arena(), 64, &near, &far);
    assert_true(say(near, "one") && say(near, "") && say(far, "back") && say(near, "three"));
    assert_true(hears(far, "one") && hears(far, "") && hears(far, "three") && is_silent(far));
    assert_true(hears(near, "back") && is_silent(near));
}

TEST(a_full_channel_refuses_a_message_and_keeps_the_earlier_ones) {
    Channel near, far;
    channel_in_memory(scratch_arena(), 20, &near, &far);
    assert_true(say(near, "0123456789"));
    assert_false(say(near, "abcdefghij"));
    assert_true(hears(far, "0123456789") && is_silent(far));
    assert_true(say(near, "abcdefghij") && hears(far, "abcdefghij"));
}

TEST(a_reader_that_stays_one_message_behind_never_fills_it) {
    static const char *const WORDS[] = {"tick", "tock!"};
    Channel near, far;
    channel_in_memory(scratch_arena(), 32, &near, &far);
    assert_true(say(near, WORDS[0]));
    for (int i = 0; i < 100; i++)
        assert_true(say(near, WORDS[(i + 1) % 2]) && hears(far, WORDS[i % 2]));
}

RUN_TESTS(CASE(messages_arrive_whole_and_in_order_each_way),
          CASE(a_full_channel_refuses_a_message_and_keeps_the_earlier_ones),
          CASE(a_reader_that_stays_one_message_behind_never_fills_it))
