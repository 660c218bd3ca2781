/* The settings that hand compiling to a cache or to other machines. */
#include <string.h>

#include "core/gpu/settings.h"
#include "core/jobs/launcher.h"

static bool is_mapped(const struct request *request)
{
	return request->mapping->options.count || request->mapping->env.count;
}

static bool pass_over_unmapped(const struct request *request)
{
	return pass_over(request,
			 request->inquiry->config.store->system->configure
				 ? "disk_cache and remote_cache are Bazel's; here 'launcher' serves"
				 : "launcher and distcc_hosts are not for Bazel; 'disk_cache' and "
				   "'remote_cache' serve");
}

/* NULL if neither is installed, or that cannot be seen. */
static const char *installed_cache(const struct inquiry *inquiry)
{
	if (!inquiry->world->survey)
		return NULL;
	return launcher_exists(inquiry, "ccache")    ? "ccache"
	       : launcher_exists(inquiry, "sccache") ? "sccache"
						     : NULL;
}

static void set_prefix(const struct request *request, const char *prefix)
{
	if (prefix || text_equal(config_env(&request->inquiry->config, CCACHE_PREFIX), "distcc"))
		changes_put(request->inquiry->arena, &request->out->changes,
			    (struct change){ SCOPE_ENV, CCACHE_PREFIX, prefix });
}

/* distcc cannot send CUDA away. Behind ccache it gets only what the cache lacks. */
bool resolve_launcher(const struct request *request)
{
	const struct inquiry *inquiry = request->inquiry;
	const char *wanted = request->value, *second = strchr(wanted, ';');

	if (!is_mapped(request))
		return pass_over_unmapped(request);
	if (text_equal(wanted, "auto") && launchers_in_use(inquiry).count)
		return true;
	if (text_equal(wanted, "auto") && !(wanted = installed_cache(inquiry)))
		return pass_over(request,
				 "launcher: neither ccache nor sccache is found, so none is used");
	set_options(request, launcher_options(inquiry, true), "", false);
	if (!text_equal(wanted, "none"))
		set_options(request, launcher_options(inquiry, !text_equal(wanted, "distcc")),
			    second ? "ccache" : wanted, true);
	set_prefix(request, second ? second + 1 : NULL);
	return true;
}

bool resolve_distcc_hosts(const struct request *request)
{
	return is_mapped(request) ? set_mapped(request, text_replace(request->inquiry->arena,
								     request->value, ";", " "))
				  : pass_over_unmapped(request);
}

/* An empty value switches a cache off, also one that the project's own files name. */
bool resolve_passed_on(const struct request *request)
{
	const struct mapping *mapping = request->mapping;

	if (!mapping->options.count)
		return pass_over_unmapped(request);

	bool is_set =
		!is_empty(config_option(&request->inquiry->config, mapping->options.items[0]));

	if (text_equal(request->value, "none"))
		return !is_set || set_mapped(request, "");
	if (text_equal(request->value, "auto"))
		return is_set || set_mapped(request, mapping->automatic);
	return set_mapped(request, request->value);
}
