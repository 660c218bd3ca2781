#include "core/audit/blame.h"

#include <string.h>

#include "core/audit/table.h"
#include "core/base/path.h"
#include "core/binary/symbol.h"
#include "core/cpu/flag_faults.h"
#include "core/goal/goal.h"
#include "core/goal/scratch.h"
#include "core/project/project.h"

enum { MOST_SWITCHES_TRIED = 3, FARTHEST_SWITCH = 8 };

/* The build target with the faulty code, and its flag. */
struct culprit {
	const struct build_target *target;
	const char *flag, *language;
};

static void add_sentence(struct arena *arena, struct finding *finding, const char *format, ...)
	PRINTF_LIKE(3, 4);

static void add_sentence(struct arena *arena, struct finding *finding, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	finding->message =
		arena_printf(arena, "%s %s", finding->message, arena_vprintf(arena, format, args));
	va_end(args);
}

static void add_switch_fix(struct arena *arena, struct finding *finding, const char *name,
			   const char *value, const char *cost)
{
	struct changes changes = { 0 };

	PUSH(arena, &changes, (struct change){ .name = name, .value = value, .implied = true });
	finding_add_fix(arena, finding, fix_of_changes(arena, changes, cost));
}

bool blame_by_rules(const struct audit_request *request, struct finding *finding)
{
	const struct scenario *scenario = request->scenario;
	struct strings ids = table_strings(
		scenario->arena, audit_entry(scenario, "findings", finding->rule->id), "rules");
	struct findings findings =
		ids.count ? rules_check(scenario, request->rules, (struct strings){ 0 })
			  : (struct findings){ 0 };

	FOR_EACH(struct finding, foreseen, findings) {
		if (!strings_has(ids, foreseen->rule->id) || !foreseen->options.count)
			continue;
		finding_add_fixes(scenario, request->rules, (struct strings){ 0 }, &findings,
				  foreseen);
		finding->options = foreseen->options;
		finding->fixes = foreseen->fixes;
		add_sentence(scenario->arena, finding, "In this build, %s decides that.",
			     foreseen->options.items[0]);
		return true;
	}
	return false;
}

static bool blame_by_project(const struct audit_request *request, const struct faulty_code *code,
			     struct finding *finding)
{
	struct arena *arena = request->scenario->arena;
	const char *function = code->symbol ? symbol_stem(arena, code->symbol) : NULL;

	for (size_t i = 0; i < request->projects->count; i++) {
		const struct project *project = projects_at(request->projects, i);

		FOR_EACH(const struct bundled_code, bundled, project->bundled_code) {
			if (!regex_matches(bundled->file, path_base(code->path)) ||
			    !regex_matches(bundled->function, function))
				continue;
			PUSH(arena, &finding->options, bundled->option);
			add_sentence(arena, finding,
				     "%s has that code because it was built with %s.",
				     project->title, bundled->option);
			if (*bundled->advice)
				add_sentence(arena, finding, "%s", bundled->advice);
			finding->otherwise = arena_printf(arena, "Build %s with %s=OFF.",
							  project->title, bundled->option);
			if (request->in_folder && request->scenario->world->project == project)
				add_switch_fix(arena, finding, bundled->option, "OFF", NULL);
			return true;
		}
	}
	return false;
}

/* The link that made the file or, for an installed copy, one that made a file of that name. */
static const struct build_step *link_of(const struct graph *graph, const char *path)
{
	FOR_EACH(const struct build_step, step, *graph)
		if (step_is_link(step) && text_equal(path_base(step_output(step)), path_base(path)))
			return step;
	return NULL;
}

static const char *faulty_flag(const struct audit_request *request, const struct compile_line *line,
			       struct features features)
{
	const struct scenario *scenario = request->scenario;
	struct bad_flags bad = flags_find_bad_in_line(scenario, request->cpu, line->cpu_flags,
						      FAULTS_OF_CPU, (struct strings){ 0 });

	FOR_EACH_STRING(flag, bad.flags)
		if (features_count(features_and(
			    flags_enabled_by_line(scenario, request->cpu->isa, flag), features)))
			return flag;
	return NULL;
}

static struct culprit culprit_of_compile(const struct audit_request *request,
					 const struct build_step *step, struct features features)
{
	const struct scenario *scenario = request->scenario;
	const struct generated *generated = scenario->world->generated;
	const char *name =
		regex_find(scenario->arena, "CMakeFiles/([^/]+)\\.dir/", step_output(step));

	FOR_EACH(const struct build_target, target, generated->targets) {
		if (!text_equal(target->name, name))
			continue;
		FOR_EACH(const struct compiled_file, file, *target)
			if (text_ends(step->source, file->source))
				return (struct culprit){
					target,
					faulty_flag(request, generated_line(generated, file),
						    features),
					step->language
				};
	}
	return (struct culprit){ 0 };
}

/* The objects that go into the link itself, or into it through static libraries. */
static void add_objects(struct arena *arena, const struct graph *graph,
			const struct build_step *step, bool *seen, struct step_list *objects)
{
	FOR_EACH_STRING(input, step->inputs) {
		const struct build_step *made = graph_producer(graph, input);

		if (!made || seen[step_number(graph, made)])
			continue;
		seen[step_number(graph, made)] = true;
		if (made->kind == STEP_COMPILE && made->source)
			PUSH(arena, objects, made);
		else if (made->kind == STEP_ARCHIVE)
			add_objects(arena, graph, made, seen, objects);
	}
}

/* Where no object is known to define the function, any with such a flag will do. */
static struct culprit culprit_of(const struct audit_request *request,
				 const struct faulty_code *code)
{
	const struct scenario *scenario = request->scenario;
	struct arena *arena = scenario->arena;
	struct graph graph = scenario->config.store->system->graph(arena, &scenario->config,
								   (struct strings){ 0 });
	const struct build_step *link = link_of(&graph, code->path);
	struct step_list objects = { 0 };
	struct culprit first = { 0 };

	if (link)
		add_objects(arena, &graph, link, arena_alloc(arena, graph.count), &objects);
	for (size_t i = 0; i < objects.count; i++) {
		const struct build_step *step = objects.items[i];
		struct culprit culprit = strstr(step->command, " -m")
						 ? culprit_of_compile(request, step, code->features)
						 : (struct culprit){ 0 };

		if (culprit.flag && code->symbol &&
		    elf_defines(path_join(arena, graph.folder, step_output(step)), code->symbol))
			return culprit;
		first = first.flag ? first : culprit;
	}
	return first;
}

static bool has_flag(const struct generated *generated, const struct culprit *culprit)
{
	FOR_EACH(const struct build_target, target, generated->targets)
		FOR_EACH(const struct compiled_file, file, *target)
			if (text_equal(target->name, culprit->target->name) &&
			    text_is_one_of(culprit->flag,
					   generated_line(generated, file)->cpu_flags))
				return true;
	return false;
}

/* Returns whether the switch, set the other way, rids the target of the flag. */
static bool try_switch(struct scratch *scratch, const struct scenario *scenario,
		       const struct culprit *culprit, const struct option *option,
		       struct finding *finding)
{
	struct change change = { .name = option->name,
				 .value = value_is_true(option->value) ? "OFF" : "ON" };
	struct scenario flipped = scenario_with_change(scenario, change);
	struct configured trial;

	if (!scratch_configure_baseline(scratch, &flipped, &trial, &(struct error){ 0 }) ||
	    has_flag(trial.scenario.world->generated, culprit))
		return false;
	add_switch_fix(scenario->arena, finding, change.name, change.value,
		       trial.scenario.world->generated->files < scenario->world->generated->files
			       ? "Part of the project is then not built."
			       : NULL);
	return true;
}

static void blame_by_trace(const struct audit_request *request, const struct culprit *culprit,
			   struct finding *finding)
{
	const struct scenario *scenario = request->scenario;
	struct arena *arena = scenario->arena;
	struct scratch scratch = { request->observer };
	struct configured now;
	const struct trace *trace =
		scratch_configure_baseline(&scratch, scenario, &now, &(struct error){ 0 })
			? configured_trace(&now)
			: NULL;
	struct origin origin =
		trace ? gap_origin(
				&now.scenario, trace,
				&(struct change){
					.name = culprit->flag, .value = "", .implied = true },
				&(struct gap){ culprit->target, culprit->flag, culprit->language })
		      : (struct origin){ 0 };
	size_t tried = 0;

	if (origin.place)
		add_sentence(arena, finding, "%s adds that flag.", origin.place);
	FOR_EACH(const struct control, control, origin.controls) {
		const struct option *option = control->option;

		if (!option || option->type != TYPE_BOOL || control->distance > FARTHEST_SWITCH ||
		    finding->options.count || tried++ >= MOST_SWITCHES_TRIED ||
		    !try_switch(&scratch, scenario, culprit, option, finding))
			continue;
		PUSH(arena, &finding->options, option->name);
		add_sentence(arena, finding, "%s controls it.", option->name);
	}
	scratch_close(&scratch);
}

/* The user's own flags reach every target, so they explain any code of this build. */
void blame_code(const struct audit_request *request, const struct faulty_code *code,
		struct finding *finding)
{
	const struct scenario *scenario = request->scenario;
	const struct system *system = scenario->config.store->system;

	if (blame_by_project(request, code, finding) || !request->in_folder)
		return;
	if (!system->capabilities.has_configure_step) {
		blame_by_rules(request, finding);
		return;
	}

	struct culprit culprit = culprit_of(request, code);

	if (!culprit.flag)
		return;
	add_sentence(scenario->arena, finding, "The build target %s is compiled with %s.",
		     culprit.target->name, culprit.flag);

	/* A trace takes a configure, which runs the project's code. */
	if (!blame_by_rules(request, finding) && scenario->world->detection &&
	    !scenario->world->untrusted.count)
		blame_by_trace(request, &culprit, finding);
	if (!finding->options.count)
		finding->otherwise = arena_printf(
			scenario->arena, "'ptconf --why=%s' searches for a change that removes it.",
			culprit.flag);
}
