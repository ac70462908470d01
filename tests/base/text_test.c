#include "base/ini.h"
#include "support/scratch.h"

#include <stdio.h>

#include "support/test.h"

static const Place HERE = {"f.ini", 7};

static double number(const char *text, bool whole) {
    double value = -99;
    Error error;
    assert_true(
        text_to_number(text_of(text), (NumberRule){"n", -5, 5000, whole}, HERE, &value, &error));
    return value;
}

static void assert_refused(const char *text, bool whole, const char *cause) {
    double value;
    Error error;
    assert_false(
        text_to_number(text_of(text), (NumberRule){"n", -5, 5000, whole}, HERE, &value, &error));
    assert_contains(error.message, "f.ini:7: n");
    assert_contains(error.message, cause);
}

TEST(reads_numbers_as_people_type_them) {
    assert_near(number(".5", false), 0.5, 0);
    assert_near(number("+2.", false), 2, 0);
    assert_near(number("1e3", true), 1000, 0);
    assert_near(number("100.0", true), 100, 0);
    assert_near(number("007", true), 7, 0);
    assert_near(number("1.500", false), 1.5, 0);
}

TEST(refuses_ambiguous_and_malformed_numbers) {
    assert_refused("0,3", false, "ambiguous");
    assert_refused("1,000", true, "ambiguous");
    assert_refused("1.000", true, "ambiguous");
    assert_refused("2.5", true, "whole number from -5 to 5000");
    const char *const malformed[] = {"",   "nan", "inf",   "0x10", "1 000",
                                     "3s", "--1", "1e999", "5001"};
    for (size_t i = 0; i < sizeof malformed / sizeof *malformed; i++)
        assert_refused(malformed[i], false, "from -5 to 5000");
}

static bool note_entry(void *notes, IniEntry entry, Error *error) {
    (void)error;
    error_set(notes, "%s%d:%s=%.*s|", ((Error *)notes)->message, entry.place.line, entry.key,
              TEXT_QUOTE(entry.value));
    return true;
}

TEST(files_as_editors_save_them_read_like_clean_ones) {
    const char *const files[] = {
        "[a.b]\n\nx = 1\ny = two words\n",
        "\xef\xbb\xbf[a.b]\r\n\r\nx=1\r\ny=two words",
        "[ a.b ] ; why\r# note\r\tx\t=\t1 # note\ry = \"two words\"  \r",
        "\n\na.b.x\302\240=\302\2401\na.b.y = two words ; caf\xe9\n",
    };
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        Error notes = {""};
        Error error;
        assert_true(ini_read(bytes_of(files[i]), "f.ini", note_entry, &notes, &error));
        assert_string_equal(notes.message, "3:a.b.x=1|4:a.b.y=two words|");
    }
}

TEST(broken_files_name_their_line) {
    Error notes = {""};
    Error error;
    assert_false(ini_read(bytes_of("[a]\n\nx: 1\n"), "f.ini", note_entry, &notes, &error));
    assert_contains(error.message, "f.ini:3: cannot read 'x: 1'");
    assert_false(ini_read(bytes_of("[a\n"), "f.ini", note_entry, &notes, &error));
    assert_contains(error.message, "f.ini:1:");
    Bytes wide = {(const uint8_t *)"\xff\xfe[\0a\0]\0", 8};
    assert_false(ini_read(wide, "f.ini", note_entry, &notes, &error));
    assert_contains(error.message, "save it as UTF-8");
}

TEST(messages_cannot_drive_a_terminal) {
    Error error;
    error_set(&error, "%s", "a\033[2Jb\n");
    assert_string_equal(error.message, "a?[2Jb?");
}

TEST(decodes_utf8) {
    Text rest = text_of("a\xc3\xa9\xe6\x97\xa5\xf0\x9f\x8e\xae\xe6\x97");
    const uint32_t expected[] = {'a', 0xe9, 0x65e5, 0x1f3ae, 0xfffd};
    for (int i = 0; i < 5; i++)
        assert_int_equal(text_next_character(&rest), expected[i]);
    assert_int_equal(rest.length, 0);
}

RUN_TESTS(CASE(reads_numbers_as_people_type_them), CASE(refuses_ambiguous_and_malformed_numbers),
          CASE(files_as_editors_save_them_read_like_clean_ones), CASE(broken_files_name_their_line),
          CASE(messages_cannot_drive_a_terminal), CASE(decodes_utf8))
