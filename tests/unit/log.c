/* Tests of splitting, searching and counting the lines of a log. */
#include "tests/unit/unit.h"

#include <utime.h>

#include "core/base/buffer.h"
#include "core/base/lines.h"
#include "core/base/logfile.h"
#include "core/log/pattern.h"
#include "core/log/stats.h"
#include "core/run/estimate.h"

static void keep(void *data, const char *line, long long offset)
{
	buffer_printf(data, "%lld:%s|", offset, line);
}

UNIT_TEST(lines_lose_colours_and_overwritten_text_however_they_are_cut)
{
	static const char output[] = "one\n10%\r\x1b[1;31merror: \x1b[0mno\r\nlast";
	struct buffer seen = { .arena = t->arena };
	struct line_reader reader = { keep, &seen };

	for (const char *byte = output; *byte; byte++)
		lines_feed(&reader, byte, 1);
	lines_flush(&reader);
	assert_string_equal(buffer_text(&seen), "0:one|4:error: no|30:last|");
}

UNIT_TEST(a_search_finds_a_word_across_any_chunk_boundary_in_both_directions)
{
	for (int padding = 65520; padding < 65545; padding++) {
		unit_write(
			t, "/log",
			arena_printf(t->arena, "a\n%*s\nNeedle\n%*s\n", padding, "", padding, ""));

		struct log_file log = log_open(context_path(t, "/log"));

		assert_int_equal(log_find(&log, 0, "needle", false), padding + 3);
		assert_int_equal(log_find(&log, log.size, "needle", true), padding + 3);
		assert_int_equal(log_find(&log, padding + 3, "needle", true), -1);
		assert_string_equal(log_line(t->arena, &log, log_move(&log, log.size, -2)),
				    "Needle");
		assert_int_equal(log_move(&log, 5, -9), 0);
		assert_int_equal(log_move(&log, 0, 9), log.size);
		log_close(&log);
	}
}

UNIT_TEST(a_sub_build_does_not_set_the_count_back)
{
	static const char *const lines[] = { "[1/1] Checking", "  [1,200 / 5,000] Compiling",
					     "[3/3] Linking", "[ 50%] Built" };
	struct log_patterns patterns = log_patterns_load(t);
	struct log_stats stats = { 0 };

	FOR_EACH_ROW(const char *const, line, lines)
		log_stats_add_line(&stats, &patterns, *line, 0);
	assert_int_equal(stats.done, 1200);
	assert_int_equal(stats.total, 5000);
}

UNIT_TEST(the_steps_of_a_configure_are_no_progress)
{
	static const char *const lines[] = { "[0/2] Re-checking globbed directories...",
					     "[1/2] Re-running CMake...",
					     "[ 75%] No install step for 'psimd'",
					     "[100%] Built target psimd" };
	struct log_patterns patterns = log_patterns_load(t);
	struct log_stats stats = { 0 };

	FOR_EACH_ROW(const char *const, line, lines)
		log_stats_add_line(&stats, &patterns, *line, 0);
	assert_int_equal(stats.total, 0);
	log_stats_add_line(&stats, &patterns, "[1/7147] Building C object a.o", 0);
	log_stats_add_line(&stats, &patterns, "[3/4] Building C object sub.o", 0);
	assert_int_equal(stats.total, 7147);
}

UNIT_TEST(an_external_project_that_comes_first_is_part_of_the_build)
{
	struct log_patterns patterns = log_patterns_load(t);
	struct log_stats stats = { 0 };

	log_stats_add_line(&stats, &patterns, "[5/26] Performing build step for 'sub'", 0);
	log_stats_add_line(&stats, &patterns, "[4/6] Building C object sub.o", 0);
	assert_int_equal(stats.total, 26);
}

static void report(const struct weights *weights, const char *line)
{
	weights_find(weights, line)->state = WEIGHT_REPORTED;
}

UNIT_TEST(the_remaining_steps_are_weighed_by_their_last_times)
{
	unit_write(t, "/.ninja_log",
		   "# ninja log "
		   "v5\n0\t8\t0\tslow.o\tab\n0\t99\t0\tquick.o\tcd\n0\t999\t0\tslow.o\tab\n");
	unit_write(t, "/slow.o", "");

	struct weights weights = { .folder = t->root };

	weights_add(t->arena, &weights, "quick.o", 1);
	weights_add(t->arena, &weights, "slow.o", 1);
	weights_add(t->arena, &weights, "new.o", 4);
	weights_use_earlier_times(&weights);
	unit_write(t, "/quick.o", "");
	report(&weights, "[1/3] Building C object quick.o");
	assert_null(weights_find(&weights, "[2/3] Generating a.h"));
	assert_true(weights_collect(&weights) == 100);

	/* Two guesses of 1 took 1,100 ms, so the guess of 4 is 2,200. slow.o may be up to date. */
	assert_true(weights_left(&weights, 1).amount == 2200);
	assert_true(weights_left(&weights, 2).amount == 3200);
	assert_true(weights_left(&weights, -1).amount == 2200);
}

UNIT_TEST(a_step_that_make_announces_is_done_only_when_it_has_written_its_output)
{
	struct weights weights = { .folder = t->root };

	unit_write(t, "/old.o", "");
	assert_int_equal(utime(context_path(t, "/old.o"), &(struct utimbuf){ 1, 1 }), 0);
	weights_add(t->arena, &weights, "old.o", 2);
	weights_add(t->arena, &weights, "my new.o", 5);
	report(&weights, "[ 10%] Building C object old.o");
	report(&weights, "[ 20%] Building C object my new.o");
	assert_true(weights_collect(&weights) == 0);
	unit_write(t, "/my new.o", "");
	assert_true(weights_collect(&weights) == 5);
	unit_write(t, "/old.o", "");
	assert_true(weights_collect(&weights) == 2);
}

UNIT_TEST(a_few_outdated_steps_are_taken_to_be_like_those_that_were_rebuilt)
{
	struct weights weights = { .folder = t->root };

	for (int i = 0; i < 102; i++)
		PUSH(t->arena, &weights,
		     (struct weight){ "a.o", i < 2 ? 100 : 1, .written_at = 1 });
	weights.items[0].state = weights.items[1].state = WEIGHT_FAILED;
	assert_true(weights_collect(&weights) == 200);
	assert_in_range((int)weights_left(&weights, 1).amount, 99, 100);
	assert_true(weights_left(&weights, 100).amount == 100);
	assert_true(weights_left(&weights, -1).amount == 0);
}

UNIT_TEST(a_step_that_fails_counts_towards_the_speed)
{
	static const char *const outputs[] = { "a.o", "b.o", "c.o" };
	struct log_patterns patterns = log_patterns_load(t);
	struct estimate estimate = { .weights.folder = t->root };
	struct log_stats stats = { 33, 100, .in_percent = true };

	FOR_EACH_ROW(const char *const, output, outputs)
		weights_add(t->arena, &estimate.weights, *output, 4);
	estimate_note_step(&estimate, estimate.weights.items, 1000);
	estimate_note_count(&estimate, &stats, 1000);
	assert_int_equal(estimate_remaining(&estimate, &stats, 1, 11000), -1);
	estimate_note_failure(&estimate, &patterns,
			      "make[2]: *** [x.dir/build.make:76: a.o] Error 1");

	/* A step and a quarter took 10 s. */
	assert_int_equal(estimate_remaining(&estimate, &stats, 1, 11000), 14);
}

UNIT_TEST(a_pattern_is_passed_over_only_if_its_literal_text_is_absent)
{
	static const char text[] = "Fatal  error:\n  'zlib.h' file not found (x86)";
	static const struct {
		const char *pattern;
		bool may_match;
	} cases[] = {
		{ "(?i)fatal error: \\q(?<header>\\S+)\\q file", true },
		{ "missing|not found", true },
		{ "files? not (?:here|found) \\(x86\\)", true },
		{ "(?:absent )?file(?! absent)(?<!absent)", true },
		{ "[(|]absent]|zlib\\x2eh", true },
		{ "errors{0,2}: (absent)*", true },
		{ "file was not found", false },
		{ "(?:absent|missing) file", false },
		{ "zlib\\.hpp", false },
		{ "(?<name>absent)+", false },
	};
	struct grams *grams = ARENA_NEW(t->arena, struct grams);

	grams_collect(grams, text, sizeof(text) - 1);
	for (size_t i = 0; i < COUNT_OF(cases); i++)
		assert_int_equal(grams_may_match(grams, cases[i].pattern), cases[i].may_match);
}
