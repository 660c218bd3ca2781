WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wcast-qual -Wundef -Wvla \
	-Wno-missing-field-initializers -Wno-missing-braces $(WERROR)

AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir) $(YAML_CFLAGS) $(JANSSON_CFLAGS) $(PCRE2_CFLAGS) \
	$(NCURSES_CFLAGS) $(OPTIONAL_CFLAGS) $(CMOCKA_CFLAGS)
AM_CFLAGS = -std=c11 $(WARNINGS)
ARFLAGS = cr

bin_PROGRAMS = ptconf
noinst_LIBRARIES = libcore.a libtui.a
dist_man_MANS = docs/ptconf.1 docs/ptconf.5

bashcompletiondir = $(datadir)/bash-completion/completions
dist_bashcompletion_DATA = tui/completion/ptconf
zshcompletiondir = $(datadir)/zsh/site-functions
dist_zshcompletion_DATA = tui/completion/_ptconf

ptconf_SOURCES = tui/main.c
ptconf_LDFLAGS = $(STATIC)
ptconf_LDADD = libtui.a libcore.a $(NCURSES_LIBS) $(YAML_LIBS) $(JANSSON_LIBS) $(PCRE2_LIBS) $(OPTIONAL_LIBS)

libcore_a_SOURCES = \
	core/audit/audit.c \
	core/audit/audit.h \
	core/audit/blame.c \
	core/audit/blame.h \
	core/audit/cpu_code.c \
	core/audit/gpu_code.c \
	core/audit/launch.c \
	core/audit/launch.h \
	core/audit/loading.c \
	core/audit/members.c \
	core/audit/private.h \
	core/audit/symbols.c \
	core/audit/table.c \
	core/audit/table.h \
	core/audit/tags.c \
	core/audit/test_run.c \
	core/audit/test_run.h \
	core/audit/tracer.c \
	core/audit/tracer.h \
	core/base/arena.c \
	core/base/arena.h \
	core/base/array.c \
	core/base/array.h \
	core/base/buffer.c \
	core/base/buffer.h \
	core/base/context.c \
	core/base/context.h \
	core/base/encoding.c \
	core/base/encoding.h \
	core/base/error.c \
	core/base/error.h \
	core/base/file.c \
	core/base/file.h \
	core/base/file_read.c \
	core/base/file_write.c \
	core/base/folder.c \
	core/base/index.c \
	core/base/index.h \
	core/base/lines.c \
	core/base/lines.h \
	core/base/logfile.c \
	core/base/logfile.h \
	core/base/memo.c \
	core/base/memo.h \
	core/base/notify.c \
	core/base/notify.h \
	core/base/path.c \
	core/base/path.h \
	core/base/process.c \
	core/base/process.h \
	core/base/regex.c \
	core/base/regex.h \
	core/base/text.c \
	core/base/text.h \
	core/base/utf8.c \
	core/base/utf8.h \
	core/base/version.c \
	core/base/version.h \
	core/base/words.c \
	core/base/words.h \
	core/bazel/bazel.c \
	core/bazel/bazel.h \
	core/bazel/block.c \
	core/bazel/block.h \
	core/bazel/chosen.c \
	core/bazel/configs.c \
	core/bazel/expand.c \
	core/bazel/export.c \
	core/bazel/facts.c \
	core/bazel/facts_cuda.c \
	core/bazel/faults.c \
	core/bazel/gather.c \
	core/bazel/graph.c \
	core/bazel/internal.h \
	core/bazel/locate.c \
	core/bazel/options.c \
	core/bazel/predict.c \
	core/bazel/rc.c \
	core/bazel/rc.h \
	core/bazel/removal.c \
	core/bazel/render.c \
	core/bazel/script.c \
	core/bazel/spelling.c \
	core/bazel/table.c \
	core/bazel/table.h \
	core/bazel/toolchain.c \
	core/bazel/verify.c \
	core/binary/cursor.c \
	core/binary/cursor.h \
	core/binary/elf.c \
	core/binary/elf.h \
	core/binary/fatbin.c \
	core/binary/fatbin.h \
	core/binary/frames.c \
	core/binary/frames.h \
	core/binary/loader.c \
	core/binary/loader.h \
	core/binary/symbol.c \
	core/binary/symbol.h \
	core/binary/wheel.c \
	core/binary/wheel.h \
	core/binary/x86.c \
	core/binary/x86.h \
	core/change/caution.c \
	core/change/caution.h \
	core/change/commit.c \
	core/change/commit.h \
	core/change/history.c \
	core/change/history.h \
	core/change/journal.c \
	core/change/journal.h \
	core/change/library.c \
	core/change/library.h \
	core/change/plan.c \
	core/change/plan.h \
	core/change/preset.c \
	core/change/preset.h \
	core/change/preset_lint.c \
	core/change/preset_read.c \
	core/change/preset_write.c \
	core/change/remarks.c \
	core/change/remarks.h \
	core/change/script_step.c \
	core/change/script_step.h \
	core/change/transaction.c \
	core/change/transaction.h \
	core/change/verify.c \
	core/change/verify.h \
	core/change/wrapper.c \
	core/change/wrapper.h \
	core/cmake/arguments.c \
	core/cmake/arguments.h \
	core/cmake/cache.h \
	core/cmake/cache_edit.c \
	core/cmake/cache_read.c \
	core/cmake/checks.c \
	core/cmake/clone.c \
	core/cmake/clone.h \
	core/cmake/cmake.c \
	core/cmake/cmake.h \
	core/cmake/collector.c \
	core/cmake/collector.h \
	core/cmake/configure.c \
	core/cmake/export.c \
	core/cmake/facts_configure.c \
	core/cmake/facts_stale.c \
	core/cmake/failed_command.c \
	core/cmake/generated.c \
	core/cmake/generated_make.c \
	core/cmake/generated_ninja.c \
	core/cmake/graph_make.c \
	core/cmake/graph_ninja.c \
	core/cmake/internal.h \
	core/cmake/locate.c \
	core/cmake/makefile.c \
	core/cmake/makefile.h \
	core/cmake/ninja.c \
	core/cmake/ninja.h \
	core/cmake/other_configure.c \
	core/cmake/preload.c \
	core/cmake/preset_expand.c \
	core/cmake/preset_json.c \
	core/cmake/preset_json.h \
	core/cmake/preset_macros.c \
	core/cmake/preset_macros.h \
	core/cmake/project_presets.c \
	core/cmake/project_presets.h \
	core/cmake/recorded.c \
	core/cmake/script.c \
	core/cmake/switch.c \
	core/cmake/switch_sub_builds.c \
	core/cmake/toolchain.c \
	core/cpu/facts_flags.c \
	core/cpu/facts_generated.c \
	core/cpu/facts_machine.c \
	core/cpu/facts_options.c \
	core/cpu/flag_faults.c \
	core/cpu/flag_faults.h \
	core/cpu/flag_fix.c \
	core/cpu/flag_fix.h \
	core/cpu/flag_fix_separate.c \
	core/cpu/flag_fix_separate.h \
	core/cpu/flag_groups.c \
	core/cpu/flag_groups.h \
	core/cpu/flag_support.c \
	core/cpu/flag_support.h \
	core/cpu/flags.c \
	core/cpu/flags.h \
	core/cpu/generated.c \
	core/cpu/generated.h \
	core/cpu/options.c \
	core/cpu/options.h \
	core/cpu/settings.c \
	core/cpu/settings.h \
	core/data/base64.c \
	core/data/base64.h \
	core/data/files.c \
	core/data/files.h \
	core/data/json.c \
	core/data/json.h \
	core/data/packed.c \
	core/data/packed.h \
	core/data/schema.c \
	core/data/schema.h \
	core/data/yaml.h \
	core/data/yaml_read.c \
	core/data/yaml_write.c \
	core/export/choices.c \
	core/export/compare.c \
	core/export/export.c \
	core/export/export.h \
	core/export/facts.c \
	core/export/filter.c \
	core/export/formats.c \
	core/export/internal.h \
	core/export/portable.c \
	core/forecast/conditions.c \
	core/forecast/facts.c \
	core/forecast/facts_tools.c \
	core/forecast/finds.c \
	core/forecast/forecast.c \
	core/forecast/forecast.h \
	core/forecast/options.c \
	core/forecast/scripts.c \
	core/forecast/values.c \
	core/forecast/variables.c \
	core/forecast/variables.h \
	core/forecast/walk.c \
	core/forecast/walk.h \
	core/goal/effects.c \
	core/goal/effects.h \
	core/goal/facts.c \
	core/goal/goal.c \
	core/goal/goal.h \
	core/goal/loss.c \
	core/goal/loss.h \
	core/goal/lost_parts.c \
	core/goal/proposals.c \
	core/goal/proposals.h \
	core/goal/scratch.c \
	core/goal/scratch.h \
	core/goal/search.c \
	core/goal/search.h \
	core/goal/source_files.c \
	core/goal/source_files.h \
	core/goal/values.c \
	core/goal/values.h \
	core/goal/why.c \
	core/goal/why.h \
	core/gpu/archs.c \
	core/gpu/archs.h \
	core/gpu/archs_parse.c \
	core/gpu/cuda.c \
	core/gpu/cuda.h \
	core/gpu/facts_cuda.c \
	core/gpu/facts_gpu.c \
	core/gpu/facts_layout.c \
	core/gpu/facts_libraries.c \
	core/gpu/facts_toolkit.c \
	core/gpu/layout.c \
	core/gpu/layout.h \
	core/gpu/libraries.c \
	core/gpu/libraries.h \
	core/gpu/library_release.c \
	core/gpu/mappings.c \
	core/gpu/mappings.h \
	core/gpu/settings.c \
	core/inquiry/copies.c \
	core/inquiry/copies.h \
	core/inquiry/facts_copies.c \
	core/inquiry/facts_headers.c \
	core/inquiry/facts_need.c \
	core/inquiry/facts_symbols.c \
	core/inquiry/install.c \
	core/inquiry/install.h \
	core/inquiry/known.c \
	core/inquiry/known.h \
	core/inquiry/places.c \
	core/inquiry/places.h \
	core/inquiry/versions.c \
	core/inquiry/versions.h \
	core/jobs/facts.c \
	core/jobs/jobs.c \
	core/jobs/jobs.h \
	core/jobs/launcher.c \
	core/jobs/launcher.h \
	core/jobs/settings.c \
	core/jobs/settings.h \
	core/jobs/settings_caches.c \
	core/log/diagnosis.c \
	core/log/diagnosis.h \
	core/log/english.c \
	core/log/english.h \
	core/log/facts.c \
	core/log/grams.c \
	core/log/grams.h \
	core/log/pattern.c \
	core/log/pattern.h \
	core/log/scan.c \
	core/log/scan.h \
	core/log/signature.c \
	core/log/signature.h \
	core/log/stats.c \
	core/log/stats.h \
	core/log/steps.c \
	core/log/steps.h \
	core/log/window.c \
	core/log/window.h \
	core/machine/cpu.c \
	core/machine/cpu.h \
	core/machine/cpu_detect.c \
	core/machine/cpu_dump.c \
	core/machine/detection.c \
	core/machine/detection.h \
	core/machine/gpus.c \
	core/machine/isa.c \
	core/machine/isa.h \
	core/machine/isa_load.c \
	core/machine/machine.c \
	core/machine/machine.h \
	core/machine/profile.h \
	core/machine/profile_read.c \
	core/machine/profile_write.c \
	core/machine/resources.c \
	core/machine/resources.h \
	core/machine/spelling.c \
	core/machine/spelling.h \
	core/machine/tables.c \
	core/machine/tables.h \
	core/machine/toolkit.c \
	core/machine/tools.c \
	core/machine/tools_bazel.c \
	core/model/change.c \
	core/model/change.h \
	core/model/clue.h \
	core/model/config.c \
	core/model/config.h \
	core/model/configure_report.c \
	core/model/configure_report.h \
	core/model/difference.c \
	core/model/difference.h \
	core/model/export_format.h \
	core/model/flag.c \
	core/model/flag.h \
	core/model/forecast.h \
	core/model/generated.c \
	core/model/generated.h \
	core/model/graph.c \
	core/model/graph.h \
	core/model/list.c \
	core/model/list.h \
	core/model/option.c \
	core/model/option.h \
	core/model/step.c \
	core/model/step.h \
	core/model/store.h \
	core/model/summary.c \
	core/model/summary.h \
	core/model/system.h \
	core/probe/probes.c \
	core/probe/probes.h \
	core/project/extra_sources.c \
	core/project/extra_sources.h \
	core/project/facts.c \
	core/project/facts_script.c \
	core/project/mapping.c \
	core/project/mapping.h \
	core/project/project.c \
	core/project/project.h \
	core/project/projects.c \
	core/project/projects.h \
	core/project/read.c \
	core/project/read.h \
	core/project/script.c \
	core/project/script.h \
	core/project/script_read.c \
	core/project/submodules.c \
	core/project/submodules.h \
	core/rehearsal/blame.c \
	core/rehearsal/calls.c \
	core/rehearsal/calls.h \
	core/rehearsal/checks.c \
	core/rehearsal/compiles.c \
	core/rehearsal/cost.c \
	core/rehearsal/faults.c \
	core/rehearsal/generate.c \
	core/rehearsal/inputs.c \
	core/rehearsal/link_line.c \
	core/rehearsal/link_line.h \
	core/rehearsal/links.c \
	core/rehearsal/objects.c \
	core/rehearsal/order.c \
	core/rehearsal/private.h \
	core/rehearsal/rehearsal.c \
	core/rehearsal/rehearsal.h \
	core/rehearsal/result.c \
	core/rehearsal/result.h \
	core/rehearsal/survey.c \
	core/rehearsal/survey.h \
	core/rehearsal/suspects.c \
	core/rehearsal/table.c \
	core/rehearsal/table.h \
	core/rehearsal/tool.c \
	core/rehearsal/trials.c \
	core/rules/condition.c \
	core/rules/condition.h \
	core/rules/fact.c \
	core/rules/fact.h \
	core/rules/facts_subject.c \
	core/rules/findings.c \
	core/rules/findings.h \
	core/rules/fixes.c \
	core/rules/rule.c \
	core/rules/rule.h \
	core/rules/scenario.c \
	core/rules/scenario.h \
	core/rules/setting.c \
	core/rules/setting.h \
	core/rules/term.c \
	core/rules/term.h \
	core/run/build.h \
	core/run/commands.c \
	core/run/commands.h \
	core/run/detach.c \
	core/run/estimate.c \
	core/run/estimate.h \
	core/run/passed_options.c \
	core/run/passed_options.h \
	core/run/status.c \
	core/run/supervisor.c \
	core/run/supervisor.h \
	core/run/tree.c \
	core/run/tree.h \
	core/run/watch.c \
	core/run/watch.h \
	core/run/weights.c \
	core/run/weights.h \
	core/toolchain/builder.c \
	core/toolchain/builder.h \
	core/toolchain/compilers.c \
	core/toolchain/compilers.h \
	core/toolchain/facts.c \
	core/toolchain/facts_packages.c \
	core/toolchain/facts_python.c \
	core/toolchain/flags.c \
	core/toolchain/flags.h \
	core/toolchain/python.c \
	core/toolchain/python.h \
	core/toolchain/settings.c \
	core/toolchain/settings.h \
	core/toolchain/tools.c \
	core/toolchain/tools.h \
	core/trace/file_api.c \
	core/trace/file_api.h \
	core/trace/listfile.c \
	core/trace/listfile.h \
	core/trace/origin.c \
	core/trace/origin.h \
	core/trace/override.c \
	core/trace/override.h \
	core/trace/slice.c \
	core/trace/slice.h \
	core/trace/trace.c \
	core/trace/trace.h \
	core/workspace/arguments.c \
	core/workspace/audit.c \
	core/workspace/build.c \
	core/workspace/candidates.c \
	core/workspace/candidates.h \
	core/workspace/commit.c \
	core/workspace/domains.c \
	core/workspace/draft.c \
	core/workspace/draft.h \
	core/workspace/explain.c \
	core/workspace/export.c \
	core/workspace/favourites.c \
	core/workspace/favourites.h \
	core/workspace/follow_up.h \
	core/workspace/goals.c \
	core/workspace/knowledge.c \
	core/workspace/knowledge.h \
	core/workspace/locate.c \
	core/workspace/locate.h \
	core/workspace/overview.c \
	core/workspace/overview.h \
	core/workspace/policy.c \
	core/workspace/policy.h \
	core/workspace/private.h \
	core/workspace/probe.c \
	core/workspace/problems.c \
	core/workspace/query.c \
	core/workspace/read.c \
	core/workspace/rehearse.c \
	core/workspace/rehearse_findings.c \
	core/workspace/rounds.c \
	core/workspace/search.c \
	core/workspace/stage.c \
	core/workspace/summary.c \
	core/workspace/summary.h \
	core/workspace/trust.c \
	core/workspace/workspace.c \
	core/workspace/workspace.h

libtui_a_SOURCES = \
	tui/args.c \
	tui/args.h \
	tui/args_ccmake.c \
	tui/args_ccmake.h \
	tui/cli/audit.c \
	tui/cli/build.c \
	tui/cli/cli.h \
	tui/cli/export.c \
	tui/cli/folder.c \
	tui/cli/follow.c \
	tui/cli/follow.h \
	tui/cli/listing.c \
	tui/cli/listing.h \
	tui/cli/output.c \
	tui/cli/output.h \
	tui/cli/rehearse.c \
	tui/cli/report.c \
	tui/cli/report.h \
	tui/cli/report_audit.c \
	tui/cli/report_build.c \
	tui/cli/report_evidence.c \
	tui/cli/report_machine.c \
	tui/cli/run.c \
	tui/cli/run.h \
	tui/cli/standalone.c \
	tui/screen/actions.c \
	tui/screen/actions.h \
	tui/screen/app.c \
	tui/screen/app.h \
	tui/screen/audit.c \
	tui/screen/canvas.c \
	tui/screen/canvas.h \
	tui/screen/cells.c \
	tui/screen/cells.h \
	tui/screen/detail.c \
	tui/screen/diff.c \
	tui/screen/drafts.c \
	tui/screen/edit.c \
	tui/screen/export.c \
	tui/screen/filter.c \
	tui/screen/fix.c \
	tui/screen/header.c \
	tui/screen/key_bar.c \
	tui/screen/keymap.c \
	tui/screen/keymap.h \
	tui/screen/line.c \
	tui/screen/line.h \
	tui/screen/listing.c \
	tui/screen/log_keys.c \
	tui/screen/palette.c \
	tui/screen/palette.h \
	tui/screen/prompt.c \
	tui/screen/prompt.h \
	tui/screen/rehearse.c \
	tui/screen/rows.c \
	tui/screen/rows.h \
	tui/screen/screen.h \
	tui/screen/table.c \
	tui/screen/table.h \
	tui/screen/terminal.c \
	tui/screen/terminal.h \
	tui/screen/terminal_keys.c \
	tui/screen/view_list.c \
	tui/screen/view_log.c \
	tui/screen/view_options.c \
	tui/screen/view_pager.c \
	tui/screen/view_picker.c \
	tui/screen/view_plan.c \
	tui/screen/view_presets.c \
	tui/screen/watch_build.c \
	tui/session.c \
	tui/session.h \
	tui/signals.c \
	tui/signals.h \
	tui/status.h \
	tui/text/describe.h \
	tui/text/describe_audit.c \
	tui/text/describe_build.c \
	tui/text/describe_findings.c \
	tui/text/describe_machine.c \
	tui/text/describe_plan.c \
	tui/text/describe_rehearsal.c \
	tui/text/describe_summary.c \
	tui/text/display.c \
	tui/text/display.h \
	tui/text/page.c \
	tui/text/page.h

# Built into the program, so that it works alone.
EMBEDDED = \
	presets/avx2.yml \
	presets/cpu-only.yml \
	presets/cuda-11.8-gcc-11.yml \
	presets/epyc-guest.yml \
	presets/graviton.yml \
	presets/jetson-orin.yml \
	presets/low-memory.yml \
	presets/machines/xeon-e5-2670.yml \
	presets/native.yml \
	presets/no-avx.yml \
	presets/portable-x86-64.yml \
	presets/power9-v100.yml \
	presets/projects/bazel.yml \
	presets/projects/cmake.yml \
	presets/projects/faiss.yml \
	presets/projects/ggml.yml \
	presets/projects/jax.yml \
	presets/projects/llama.cpp.yml \
	presets/projects/llama.cpp_early.yml \
	presets/projects/onnxruntime.yml \
	presets/projects/opencv.yml \
	presets/projects/pytorch.yml \
	presets/projects/tensorflow.yml \
	presets/projects/vllm.yml \
	presets/projects/xla.yml \
	presets/rules/bazel.yml \
	presets/rules/causes.yml \
	presets/rules/checkout.yml \
	presets/rules/cpu-flags.yml \
	presets/rules/cpu-options.yml \
	presets/rules/cuda-compiler.yml \
	presets/rules/cuda-gpu.yml \
	presets/rules/cuda-toolkit.yml \
	presets/rules/environment.yml \
	presets/rules/folder.yml \
	presets/rules/launchers.yml \
	presets/rules/logs.yml \
	presets/rules/project-needs.yml \
	presets/rules/pytorch.yml \
	presets/rules/tensorflow.yml \
	presets/sandy-bridge-no-avx2.yml \
	presets/signatures/backends.yml \
	presets/signatures/bazel.yml \
	presets/signatures/cmake.yml \
	presets/signatures/compiler.yml \
	presets/signatures/cpu.yml \
	presets/signatures/cuda.yml \
	presets/signatures/linker.yml \
	presets/signatures/loader.yml \
	presets/signatures/python.yml \
	presets/signatures/rocm.yml \
	presets/signatures/system.yml \
	presets/tables/advice.yml \
	presets/tables/audit.yml \
	presets/tables/bazel-flags.yml \
	presets/tables/bazel.yml \
	presets/tables/cautions.yml \
	presets/tables/cmake.yml \
	presets/tables/cpu/aarch64.yml \
	presets/tables/cpu/ppc64le.yml \
	presets/tables/cpu/x86_64.yml \
	presets/tables/cuda.yml \
	presets/tables/forecast.yml \
	presets/tables/gpus.yml \
	presets/tables/inquiries.yml \
	presets/tables/logs.yml \
	presets/tables/packages.yml \
	presets/tables/places.yml \
	presets/tables/rehearsal.yml \
	presets/tables/tools.yml \
	presets/tables/translations.yml

nodist_libcore_a_SOURCES = embedded.c
CLEANFILES = embedded.c

# A cross build cannot run the packer. It embeds the YAML as text, and its ptconf starts more slowly.
if CROSS
PACKER = cat
else
PACKER = presets/pack
noinst_PROGRAMS = presets/pack
presets_pack_SOURCES = presets/pack.c core/data/base64.c core/data/packed.c core/data/yaml_read.c \
	core/base/arena.c core/base/array.c core/base/buffer.c core/base/encoding.c core/base/error.c \
	core/base/file.c core/base/file_read.c core/base/index.c core/base/path.c core/base/text.c core/base/utf8.c
presets_pack_LDADD = $(YAML_LIBS)
endif

embedded.c: core/embed.sh $(noinst_PROGRAMS) $(EMBEDDED) Makefile
	$(AM_V_GEN)$(SHELL) $(srcdir)/core/embed.sh $(PACKER) $(srcdir) $(EMBEDDED) >$@.tmp && mv $@.tmp $@

if HAVE_CMOCKA
check_PROGRAMS = tests/unit/run
tests_unit_run_LDADD = $(ptconf_LDADD) $(CMOCKA_LIBS)
tests_unit_run_SOURCES = \
	tests/unit/base.c \
	tests/unit/knowledge.c \
	tests/unit/log.c \
	tests/unit/machine.c \
	tests/unit/main.c \
	tests/unit/probe.c \
	tests/unit/screen.c \
	tests/unit/unit.h
endif

# Built by tests/fuzz/run, with Clang.
EXTRA_PROGRAMS = tests/fuzz/fuzz
tests_fuzz_fuzz_SOURCES = tests/fuzz/fuzz.c
tests_fuzz_fuzz_LDFLAGS = -fsanitize=fuzzer
tests_fuzz_fuzz_LDADD = libcore.a $(YAML_LIBS) $(JANSSON_LIBS) $(PCRE2_LIBS) $(OPTIONAL_LIBS)

# One runner for everything, so that there is one count. Try PYTEST_FLAGS='-k screen'.
check-local: ptconf $(check_PROGRAMS)
	PTCONF_BUILD='$(abs_builddir)' $(PYTHON) -B -m pytest $(PYTEST_FLAGS) $(srcdir)/tests

doc_DATA = docs/rules.md

rules-page: ptconf
	$(PYTHON) $(srcdir)/docs/rules-page.py ./ptconf >$(srcdir)/docs/rules.md

# The checks that are too slow for every change; see docs/testing.md.
analyse:
	$(srcdir)/tests/lint --deep
bench: ptconf
	$(PYTHON) -B $(srcdir)/tests/bench/bench_commit.py ./ptconf
	$(PYTHON) -B $(srcdir)/tests/bench/bench_log.py ./ptconf $(EARLIER)
	$(PYTHON) -B $(srcdir)/tests/bench/bench_rehearsal.py ./ptconf $(LARGE)
	test -z "$(AUDITED)" || $(PYTHON) -B $(srcdir)/tests/bench/bench_audit.py ./ptconf $(AUDITED)
	test -z "$(BUILT)" || $(PYTHON) -B $(srcdir)/tests/bench/bench_estimate.py ./ptconf $(BUILT)
	$(PYTHON) -B $(srcdir)/tests/bench/bench.py ./ptconf $(CACHE)
check-hosts:
	$(srcdir)/tests/hosts
check-install:
	$(srcdir)/tests/install
check-sanitize:
	PYTEST_FLAGS="-n auto -m 'not slow'" $(srcdir)/tests/run --sanitize
fuzz:
	$(srcdir)/tests/fuzz/run 600
scale: ptconf
	$(PYTHON) -B $(srcdir)/tests/bench/scale.py ./ptconf

.PHONY: analyse bench check-hosts check-install check-sanitize fuzz rules-page scale

EXTRA_DIST = .ci/run .clang-format .clang-tidy LICENSE README.md core/embed.sh $(EMBEDDED) docs tests

# Automake adds what it has built in a listed folder.
dist-hook:
	cd '$(distdir)/tests' && chmod -R u+w . && rm -f unit/run fuzz/fuzz && \
		find . \( -name '*.o' -o -name .deps -o -name .dirstamp -o -name __pycache__ \) -prune -exec rm -rf {} +
