/* Tests of core/base, core/data and lists of changes. */
#include "tests/unit/unit.h"

#include <string.h>

#include "core/base/index.h"
#include "core/base/version.h"
#include "core/base/words.h"
#include "core/data/json.h"
#include "core/data/yaml.h"
#include "core/model/change.h"

UNIT_TEST(versions_compare_as_integers)
{
	(void)t;
	assert_true(version_compare("570.124.06", "570.26") > 0);
	assert_true(version_compare("12.10", "12.9") > 0);
	assert_int_equal(version_compare("2.1.0a0+git7", "2.1"), 0);
	assert_true(version_compare("11.4", "11") > 0);
	assert_int_equal(version_compare_to_bound("11.4", "11"), 0);
	assert_true(version_compare_to_bound("11", "11.4") < 0);
}

UNIT_TEST(any_bytes_survive_yaml)
{
	static const char *const texts[] = { "",
					     "~",
					     "null",
					     "OFF",
					     "12.10",
					     "//a:b",
					     " x ",
					     "a\"b\\c",
					     "#x",
					     "\x1b\t\r",
					     "caf\xe9",
					     "\xff\xfe",
					     "\xc2\x85\xe2\x80\xa8",
					     "*x",
					     "a, b]" };

	FOR_EACH_ROW(const char *const, text, texts) {
		const char *scalar = yaml_scalar(t->arena, *text);
		struct image file =
			image_of_text("t", arena_printf(t->arena, "%s: [%s]", scalar, scalar));
		const struct node *root;
		struct error error;

		assert_true(yaml_parse(t->arena, &file, &root, &error));
		assert_string_equal(root->children.items[0].key, *text);
		assert_int_equal(root->children.items[0].children.items[0].kind, NODE_TEXT);
		assert_string_equal(root->children.items[0].children.items[0].text, *text);
	}
}

UNIT_TEST(json_has_no_raw_control_character_and_no_stray_byte)
{
	json_t *tree = json_pack("[o]", json_text("a\x1b\n\x7f\xc2\x9b \xc3\xa9 \xe9\xff"));

	assert_string_equal(
		json_finish(t->arena, tree),
		"[\n  \"a\\u001B\\n\\u007F\\u009B \xc3\xa9 \xef\xbf\xbd\xef\xbf\xbd\"\n]\n");
}

UNIT_TEST(removing_a_word_keeps_the_other_bytes)
{
	static const char line[] = "-a  -D'x y'\\ z\t-c ";
	static const char *const without[] = { "-D'x y'\\ z\t-c ", "-a\t-c ", "-a  -D'x y'\\ z " };
	struct words words = words_split(t->arena, line);

	assert_int_equal(words.count, 3);
	assert_string_equal(words.items[1].text, "-Dx y z");
	for (size_t i = 0; i < COUNT_OF(without); i++)
		assert_string_equal(words_edit(t->arena, line, &words.items[i], NULL), without[i]);
}

UNIT_TEST(only_a_close_name_is_suggested)
{
	struct strings names = text_split(t->arena, "USE_CUDA USE_CUDNN BLAS", " ");

	assert_string_equal(text_nearest("use_cudn", names), "USE_CUDA");
	assert_string_equal(text_nearest("USE_CUDNNN", names), "USE_CUDNN");
	assert_null(text_nearest("USE_OPENMP", names));
}

static int by_byte(const void *a, const void *b)
{
	return *(const char *)a - *(const char *)b;
}

UNIT_TEST(any_number_of_sorted_runs_is_sorted)
{
	static const char *const orders[] = { "abbcde", "bdeabc", "eabbcd", "bbcdea", "ebdacb" };

	FOR_EACH_ROW(const char *const, order, orders) {
		char *letters = arena_strdup(t->arena, *order);

		array_sort(letters, strlen(letters), 1, by_byte);
		assert_string_equal(letters, "abbcde");
	}
}

UNIT_TEST(an_index_gives_every_position_of_a_name_as_it_grows)
{
	enum { NAMES = 97, POSITIONS = 1000 };
	struct index index = { 0 };

	assert_false(index_has(&index, ""));
	for (size_t at = 0; at < POSITIONS; at++) {
		const char *name = at % NAMES ? arena_printf(t->arena, "%zu", at % NAMES) : NULL;
		size_t found = 0;

		index_add(t->arena, &index, name);
		FOR_EACH_POSITION(each, &index, name)
			assert_int_equal(each, at - NAMES * found++);
		assert_int_equal(found, name ? at / NAMES + 1 : 0);
	}
	assert_false(index_has(&index, "0"));
}

UNIT_TEST(a_change_is_found_however_it_came_into_the_list)
{
	struct changes changes = { 0 };

	PUSH(t->arena, &changes, (struct change){ SCOPE_OPTION, "B", "pushed first" });
	changes_put(t->arena, &changes, (struct change){ SCOPE_ENV, "B", "a variable" });

	const struct changes copy = changes;

	changes_add(t->arena, &changes, (struct change){ SCOPE_OPTION, "B", "added" });
	PUSH(t->arena, &changes, (struct change){ SCOPE_OPTION, "A", "pushed last" });

	struct changes sorted = changes_sorted(t->arena, changes);

	assert_string_equal(changes_find(&changes, SCOPE_OPTION, "B")->value, "added");
	assert_string_equal(changes_find(&changes, SCOPE_ENV, "B")->value, "a variable");
	assert_string_equal(changes_find(&changes, SCOPE_OPTION, "A")->value, "pushed last");
	assert_string_equal(changes_find(&copy, SCOPE_OPTION, "B")->value, "pushed first");
	assert_null(changes_find(&copy, SCOPE_OPTION, "A"));
	assert_ptr_equal(changes_find(&sorted, SCOPE_OPTION, "A"), sorted.items);
	assert_int_equal(changes_without(t->arena, changes, copy).count, 1);
}
