#include "core/change/plan.h"

#include "core/change/caution.h"
#include "core/change/script_step.h"
#include "core/change/wrapper.h"
#include "core/project/project.h"
#include "core/run/commands.h"
#include "core/toolchain/builder.h"

struct step *steps_add(struct arena *arena, struct steps *steps, struct step step)
{
	PUSH(arena, steps, step);
	index_add(arena, &steps->names, step.change.name);
	return LAST(*steps);
}

struct step *steps_find(const struct steps *steps, const struct change *change)
{
	FOR_EACH_POSITION(at, &steps->names, change->name)
		if (steps->items[at].change.scope == change->scope)
			return &steps->items[at];
	return NULL;
}

static struct steps mark_code_steps(struct arena *arena, struct steps steps)
{
	struct patterns code =
		steps.count ? caution_patterns(arena, CAUTION_RUNS_CODE) : (struct patterns){ 0 };

	FOR_EACH(struct step, step, steps)
		step->runs_code = patterns_match_change(&code, &step->change);
	return steps;
}

struct steps plan_steps(struct arena *arena, const struct config *config)
{
	struct steps steps = { 0 };

	FOR_EACH(const struct change, change, config->staged)
		if (config_differs(config, change))
			steps_add(arena, &steps, step_of_change(arena, config, change));
	return mark_code_steps(arena, steps);
}

static struct steps deferred_steps(struct arena *arena, const struct config *config,
				   struct changes open)
{
	struct steps steps = { 0 };

	FOR_EACH(const struct change, wish, open)
		if (wish->scope == SCOPE_OPTION &&
		    !changes_find(&config->staged, wish->scope, wish->name))
			steps_add(arena, &steps, step_of_change(arena, config, wish));
	return mark_code_steps(arena, steps);
}

struct resolved_settings plan_settings(const struct scenario *scenario, struct changes open)
{
	struct resolved_settings settings = { 0 };

	FOR_EACH(const struct change, wish, open)
		if (wish->scope == SCOPE_SETTING)
			PUSH(scenario->arena, &settings,
			     (struct resolved_setting){
				     wish->name, wish->value,
				     arena_strdup(scenario->arena,
						  setting_find(wish->name)->describe(scenario)) });
	return settings;
}

/*
 * The journal's choices after the commit. An unset setting is not recorded, and neither is a Bazel
 * flag, because the rc file is its record.
 */
static struct changes choices_after(struct arena *arena, const struct config *config)
{
	struct changes unrecorded = { 0 };

	FOR_EACH(const struct change, change, config->staged)
		if (change->scope == SCOPE_OPTION ? config->predicted != NULL
						  : !change->value && change->scope != SCOPE_ENV)
			PUSH(arena, &unrecorded, *change);
	return changes_without(arena, changes_merge(arena, config->kept, config->staged),
			       unrecorded);
}

/* A choice that changes nothing needs no commit, unless the journal records another value. */
static bool corrects_journal(const struct config *config)
{
	FOR_EACH(const struct change, change, config->staged) {
		const struct change *kept =
			changes_find(&config->kept, change->scope, change->name);

		if (kept && kept->value && config_differs(config, kept))
			return true;
	}
	return false;
}

static void add_configure(const struct scenario *scenario, const struct journal *journal,
			  struct plan *plan)
{
	struct arena *arena = scenario->arena;
	struct command own = plan->is_first ? builder_command(scenario) : (struct command){ 0 };

	plan->configure = plan->traced = configure_command(scenario);
	plan->untraced = scenario->config.store->system->request_trace(
		arena, &scenario->config, builder_identify(scenario).version,
		configure_trace_path(arena, journal->folder),
		plan->is_first ? &own : &plan->traced);
	if (plan->is_first)
		plan->wrappers = wrappers_make(scenario, journal, &own, &plan->traced);
}

static struct plan plan_options(const struct scenario *scenario, const struct journal *journal)
{
	struct arena *arena = scenario->arena;
	const struct config *config = &scenario->config;
	const struct store *store = config->store;
	struct plan plan = {
		.steps = plan_steps(arena, config),
		.rendering = store->system->render(arena, config),
		.choices = choices_after(arena, config),
		.config = *config,
		.is_first = project_first_configure(scenario) != NULL,
	};

	if (store->system->capabilities.has_configure_step)
		add_configure(scenario, journal, &plan);
	for (size_t i = 0; i < store->files.count; i++)
		PUSH(arena, &plan.files,
		     (struct rewrite){ store->files.items[i], plan.rendering.files.items[i] });
	return plan;
}

static bool needs_configure(const struct plan *plan, const struct journal *journal)
{
	if (!plan->config.store->system->capabilities.has_configure_step)
		return false;
	FOR_EACH(const struct step, step, plan->steps)
		if (step->change.scope == SCOPE_OPTION || step->change.scope == SCOPE_ENV)
			return true;
	for (size_t i = 0; i < plan->rendering.files.count; i++)
		if (!image_equal(&plan->files.items[i].before, &plan->files.items[i].after))
			return true;
	return journal->awaits_configure || plan->rendering.new_toolchain ||
	       !plan->config.store->configured || plan->config.store->stopped_short;
}

struct plan plan_make(const struct scenario *scenario, const struct journal *journal,
		      struct changes open, struct image target)
{
	struct arena *arena = scenario->arena;
	struct plan plan = plan_options(scenario, journal);
	struct image choices = journal->choices_file, pending = journal->pending_file;

	plan.needs_configure = needs_configure(&plan, journal);
	script_step_plan(scenario, &plan);
	plan.settings = plan_settings(scenario, open);
	if (plan.steps.count || corrects_journal(&scenario->config))
		choices = journal_image(arena, &choices, plan.choices);
	if (plan.needs_configure && open.count &&
	    (plan.steps.count || !plan.config.store->configured)) {
		pending = journal_image(arena, &pending,
					changes_merge(arena, journal->pending, open));
		plan.deferred = deferred_steps(arena, &plan.config, open);
	}
	PUSH(arena, &plan.files, (struct rewrite){ journal->choices_file, choices });
	PUSH(arena, &plan.files, (struct rewrite){ journal->pending_file, pending });
	PUSH(arena, &plan.files, (struct rewrite){ journal->goals_file, journal->goals_file });
	PUSH(arena, &plan.files, (struct rewrite){ journal->target_file, target });
	return plan;
}

/*
 * A file that is still as the commit left it gets its old bytes back. A file that was edited since
 * keeps those edits, and only the commit's own changes are reversed. The record's paths are only
 * compared with the known files, and never written to directly.
 */
struct plan plan_undo(const struct scenario *scenario, const struct journal *journal,
		      const struct record *record)
{
	struct plan plan = plan_options(scenario, journal);
	size_t system_files = plan.files.count;

	plan.undoes = record->number;
	plan.restores_bytes = true;
	PUSH(scenario->arena, &plan.files,
	     (struct rewrite){ journal->choices_file, journal->choices_file });
	PUSH(scenario->arena, &plan.files,
	     (struct rewrite){ journal->pending_file, journal->pending_file });
	PUSH(scenario->arena, &plan.files,
	     (struct rewrite){ journal->goals_file, journal->goals_file });
	PUSH(scenario->arena, &plan.files,
	     (struct rewrite){ journal->target_file, journal->target_file });
	for (size_t i = 0; i < plan.files.count; i++) {
		struct rewrite *file = &plan.files.items[i];

		FOR_EACH(const struct saved_file, saved, record->files) {
			bool restorable =
				i >= system_files ||
				((saved->before.bytes ||
				  plan.config.store->system->capabilities.files_decide) &&
				 text_equal(saved->digest_after,
					    image_digest(scenario->arena, &file->before)));

			if (!text_equal(saved->before.path, file->before.path))
				continue;
			if (restorable)
				file->after = saved->before;
			else if (!image_equal(&file->before, &file->after))
				plan.restores_bytes = false;
		}
	}
	plan.needs_configure = needs_configure(&plan, journal);
	return plan;
}

struct record plan_record(struct arena *arena, const struct plan *plan)
{
	struct record record = { 0 };

	FOR_EACH(const struct step, step, plan->steps) {
		const struct change *change = &step->change;
		bool retyped = !change->value || change->type != TYPE_NONE;

		PUSH(arena, &record.inverse,
		     (struct change){ .scope = change->scope,
				      .name = change->name,
				      .value = step->from,
				      .type = retyped ? step->from_type : TYPE_NONE });
	}
	FOR_EACH(const struct change, change, plan->rendering.reversal)
		changes_put(arena, &record.inverse, *change);
	record.by_changes_only = plan->rendering.reversal.count > 0;
	FOR_EACH(const struct rewrite, file, plan->files)
		PUSH(arena, &record.files,
		     (struct saved_file){ file->before, image_digest(arena, &file->after) });
	return record;
}

static bool would_open(struct arena *arena, const struct plan *plan, const struct journal *journal,
		       struct error *error)
{
	const struct system *system = plan->config.store->system;
	struct record record = plan_record(arena, plan);
	const struct node *root;

	for (size_t i = 0; i < plan->files.count; i++) {
		const struct image *file = &plan->files.items[i].after;
		bool is_journal = i >= plan->rendering.files.count;

		if (file->size > (size_t)FILE_LIMIT_MIB << 20)
			return fail_too_large(error, file->path, FILE_LIMIT_MIB);
		if (is_journal && file->bytes && !yaml_parse(arena, file, &root, error))
			return false;
	}
	return system->would_load(arena, &plan->config, &plan->rendering, error) &&
	       history_can_hold(arena, journal, &record, error);
}

bool plan_is_within_limits(const struct plan *plan, const struct journal *journal,
			   struct error *error)
{
	struct arena *scratch = arena_new();
	bool keeps =
		plan->undoes || plan_is_empty(plan) || would_open(scratch, plan, journal, error);

	arena_free(scratch);
	if (keeps)
		return true;
	error->line = 0;
	return fail_hinting(error, "the change would cause this, so nothing was written");
}

bool plan_is_empty(const struct plan *plan)
{
	FOR_EACH(const struct rewrite, file, plan->files)
		if (!image_equal(&file->before, &file->after))
			return false;
	return !plan->undoes && !plan->rendering.new_toolchain &&
	       !(plan->script.is_required && plan->steps.count);
}

bool plan_is_idle(const struct plan *plan)
{
	return plan_is_empty(plan) && !plan->steps.count && !plan->searches;
}
