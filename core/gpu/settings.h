/* How each portable setting becomes changes, and how its result is told. For setting.c alone. */
#ifndef PTCONF_GPU_SETTINGS_H
#define PTCONF_GPU_SETTINGS_H

#include "core/project/project.h"

/* One setting being resolved. */
struct request {
	const struct inquiry *inquiry;
	const struct mapping *mapping;
	const char *value;
	struct resolution *out;
	struct error *error;
};

/* Leaves a setting as it is, and says why. Returns true. */
bool pass_over(const struct request *request, const char *why);

/* With `add` also those that do not exist. A NULL value unsets. */
void set_options(const struct request *request, struct strings names, const char *value, bool add);

/* Sets all that the mapping names. Returns true. */
bool set_mapped(const struct request *request, const char *value);

bool resolve_compiler(const struct request *request);
bool resolve_cpu(const struct request *request);
bool resolve_cuda(const struct request *request);
bool resolve_cuda_archs(const struct request *request);
bool resolve_cuda_toolkit(const struct request *request);
bool resolve_cuda_host_compiler(const struct request *request);
bool resolve_jobs(const struct request *request);

/* resolve_caches.c */
bool resolve_launcher(const struct request *request);
bool resolve_distcc_hosts(const struct request *request);
bool resolve_passed_on(const struct request *request);

/* setting_state.c */
typedef const char *state_fn(const struct inquiry *inquiry);
state_fn state_of_compiler, state_of_cpu, state_of_cuda, state_of_cuda_archs, state_of_cuda_toolkit,
	state_of_cuda_host_compiler, state_of_launcher, state_of_distcc_hosts, state_of_disk_cache,
	state_of_remote_cache, state_of_jobs;

#endif
