#include "tui/session.h"

bool session_open_folder(struct session *session, struct error *error)
{
	const struct args *args = session->args;
	struct workspace_request request = {
		.path = text_or(args->path, "."),
		.target = args->target,
		.ignored = args->ignored,
		.product = args->wheel ? PRODUCT_WHEEL : PRODUCT_DEFAULT,
		.jobs = args->jobs,
		.configs = args->configs,
		.rc_files = args->rc_files,
		.targets = args->targets,
	};

	FOR_EACH_STRING(id, args->ignored)
		if (!rules_find(&session->knowledge->rules, id, error))
			return false;
	return workspace_open(session->knowledge, &request, &session->workspace, error);
}

enum status session_status(const struct session *session, const struct outcome *outcome)
{
	workspace_settle(session->workspace);
	if (outcome->failed)
		return STATUS_STEP_FAILED;
	if (outcome_slipped(outcome))
		return STATUS_DID_NOT_HOLD;
	return workspace_verdict(session->workspace)->counts[SEVERITY_ERROR] ? STATUS_ERROR_STANDS
									     : STATUS_OK;
}
