/* Tests of asking other programs questions. */
#include "tests/unit/unit.h"

#include "core/probe/probes.h"

static const struct answer *answer_to(struct probes *probes, const struct question *question,
				      const struct question *control)
{
	const struct answer *answer;

	while (!(answer = probes_ask_with_control(probes, question, control ? control : question)))
		probes_poll(probes, 50);
	return answer;
}

static struct question script(const struct context *t, const char *name, const char *text)
{
	unit_write_program(t, name, text);
	return question_of(t->arena, NULL, context_path(t, name), "");
}

UNIT_TEST(a_question_is_its_words_folder_environment_and_input)
{
	struct probes *probes = probes_new(t, 10000);
	struct question question =
		script(t, "/bin/tell", "read -r line; echo \"$PWD $WORD $line\"");

	assert_string_equal(answer_to(probes, &question, NULL)->output, "/  \n");
	question.folder = "/usr";
	assert_string_equal(answer_to(probes, &question, NULL)->output, "/usr  \n");
	question.env = probes_environment(probes, env_with(t->arena, t->env, "WORD", "a"));
	assert_string_equal(answer_to(probes, &question, NULL)->output, "/usr a \n");
	question.input = "b\n";
	assert_string_equal(answer_to(probes, &question, NULL)->output, "/usr a b\n");

	question.env = probes_environment(probes, env_with(t->arena, t->env, "WORD", "a"));
	assert_non_null(probes_ask(probes, &question));
}

UNIT_TEST(a_refusal_is_told_from_a_broken_tool)
{
	struct probes *probes = probes_new(t, 10000);
	struct question accepts = script(t, "/bin/yes", "exit 0"),
			refuses = script(t, "/bin/no", "exit 1");
	struct question crashes = script(t, "/bin/crash", "kill -9 $$");
	struct question missing = question_of(t->arena, NULL, "/nowhere", "");

	assert_int_equal(answer_to(probes, &accepts, &refuses)->kind, ANSWER_ACCEPTED);
	assert_int_equal(answer_to(probes, &refuses, &accepts)->kind, ANSWER_REFUSED);
	assert_int_equal(answer_to(probes, &refuses, &refuses)->kind, ANSWER_BROKEN);
	assert_int_equal(answer_to(probes, &crashes, &accepts)->kind, ANSWER_BROKEN);
	assert_int_equal(answer_to(probes, &missing, &accepts)->kind, ANSWER_BROKEN);
}
