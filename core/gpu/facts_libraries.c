/* Facts about cuDNN, NCCL and their like. The subject is a library's title, or one of its options.
 */
#include "core/base/version.h"
#include "core/gpu/libraries.h"
#include "core/toolchain/tools.h"

static struct value foreign_libraries(const struct scenario *scenario)
{
	const char *cuda = cuda_selected(scenario).limits.version;
	struct strings titles = { 0 };
	bool is_unsure = false;

	FOR_EACH(const struct cuda_library, library, scenario->world->tables->libraries) {
		const char *file = library_in_use(scenario, library).file;
		const char *built_for = file ? library_cuda(scenario, library, file).text : NULL;

		if (built_for && cuda && version_major(built_for) != version_major(cuda))
			PUSH(scenario->arena, &titles, library->title);
		is_unsure |= file && (!built_for || !cuda);
	}
	return is_unsure && !titles.count ? (struct value){ 0 }
					  : value_list(scenario->arena, titles, NULL);
}

static struct value file(const struct scenario *scenario)
{
	const struct cuda_library *library = library_find(scenario, scenario->subject);

	return value_text(library ? library_in_use(scenario, library).file : NULL, NULL);
}

static struct value built_for(const struct scenario *scenario)
{
	const char *path = file(scenario).text;

	return path ? library_cuda(scenario, library_find(scenario, scenario->subject), path)
		    : (struct value){ 0 };
}

static struct value evidence(const struct scenario *scenario)
{
	return value_text(built_for(scenario).origin, NULL);
}

static struct value options(const struct scenario *scenario)
{
	const struct cuda_library *library = library_find(scenario, scenario->subject);

	return library ? value_list(scenario->arena, library_options(scenario, library), NULL)
		       : (struct value){ 0 };
}

/* With USE_NCCL and USE_SYSTEM_NCCL, only the latter asks for the installed copy. */
static struct value narrowest_switch(const struct scenario *scenario)
{
	const struct cuda_library *library = library_find(scenario, scenario->subject);
	struct strings on = library ? library_switches(scenario, library, true)
				    : (struct strings){ 0 },
		       narrowest = { 0 };

	FOR_EACH_STRING(name, on)
		if (text_contains_nocase(name, "_SYSTEM_"))
			PUSH(scenario->arena, &narrowest, name);
	return value_list(scenario->arena, narrowest.count ? narrowest : on, NULL);
}

static struct value fitting_value(const struct scenario *scenario)
{
	const struct tool *toolkit = scenario_tool(scenario, cuda_selected(scenario).nvcc.path);

	FOR_EACH(const struct cuda_library, library, scenario->world->tables->libraries) {
		if (!toolkit || !scenario->subject ||
		    !strings_has(library_options(scenario, library), scenario->subject))
			continue;
		return value_text(library_option_value(scenario, library, scenario->subject,
						       library_for_toolkit(scenario, library,
									   tool_own_path(toolkit))),
				  NULL);
	}
	return (struct value){ 0 };
}

/* A project that finds no CUDA may force these off too, and that outlives the cause. */
static struct value unchosen_off_switches(const struct scenario *scenario)
{
	const struct config *config = &scenario->config;
	struct strings names = { 0 };

	FOR_EACH(const struct cuda_library, library, scenario->world->tables->libraries) {
		struct strings off = library_switches(scenario, library, false);

		FOR_EACH_STRING(name, off)
			if (!text_contains_nocase(name, "_SYSTEM_") &&
			    !config_has_choice(config, name) && !config_env(config, name))
				PUSH(scenario->arena, &names, name);
	}
	return value_list(scenario->arena, names, NULL);
}

const struct fact library_facts[] = {
	{ "cuda.foreign_libraries", FACT_LIST, foreign_libraries,
	  "The libraries in use that were built for another major release of CUDA",
	  .is_internal = true },
	{ "cuda.unchosen_off_switches", FACT_LIST, unchosen_off_switches,
	  "The switches for cuDNN and its like that are off, though nobody chose that",
	  .is_internal = true },
	{ "subject.library.file", FACT_TEXT, file, "The copy of the library that the build uses",
	  .is_internal = true },
	{ "subject.library.cuda", FACT_VERSION, built_for,
	  "The major release of CUDA that this copy was built for", .is_internal = true },
	{ "subject.library.evidence", FACT_TEXT, evidence, "The file that says so",
	  .is_internal = true },
	{ "subject.library.options", FACT_LIST, options, "The options that point to this copy",
	  .is_internal = true },
	{ "subject.library.switches", FACT_LIST, narrowest_switch,
	  "The switches to turn off so that this copy is not used", .is_internal = true },
	{ "subject.fitting_library", FACT_TEXT, fitting_value,
	  "The value that points the subject, an option, to a copy for the selected toolkit",
	  .is_internal = true },
	{ 0 },
};
