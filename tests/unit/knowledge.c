#include "tests/unit/unit.h"

#include "core/cmake/internal.h"
#include "core/data/files.h"
#include "core/workspace/knowledge.h"

/* The program puts most of this off until it is needed, and then takes it to be right. */
UNIT_TEST(every_builtin_file_is_valid_in_full)
{
	struct knowledge *knowledge;
	struct error error = { 0 };

	t->checks_builtin = true;

	bool loads = knowledge_open(t, "haswell", &knowledge, &error) &&
		     knowledge_want_rules(knowledge, &error) &&
		     knowledge_want_signatures(knowledge, &error);

	assert_string_equal(loads ? "" : error_text(t->arena, &error), "");
	FOR_EACH(const struct signature_entry, entry, knowledge->signatures)
		assert_non_null(entry->signature);
	assert_int_equal(knowledge->projects.warnings.count, 0);
	assert_int_equal(knowledge->projects.count,
			 data_builtin_folder(t->arena, "projects").count);
}

UNIT_TEST(the_table_of_switches_is_valid_in_full)
{
	struct switch_table table = { 0 };
	struct error error = { 0 };

	assert_true(switch_table_read(&(struct schema){ t->arena, &error }, &table));
	assert_int_not_equal(table.count, 0);
}

UNIT_TEST(a_builtin_signature_is_read_when_it_is_first_needed)
{
	struct knowledge *knowledge;
	struct error error;

	assert_true(knowledge_open(t, "haswell", &knowledge, &error));
	assert_true(knowledge_want_rules(knowledge, &error));
	assert_true(knowledge_want_signatures(knowledge, &error));

	struct signature_entry *last = LAST(knowledge->signatures);

	assert_null(last->signature);
	assert_int_equal(signature_of(&knowledge->signatures, last)->position,
			 knowledge->signatures.count - 1);
	assert_non_null(last->signature->rule.message);
}
