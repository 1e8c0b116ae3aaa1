import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var GuardError=class extends Error{},MachineError=class extends GuardError{};function messageOf(error){let message=error instanceof Error?error.message:String(error);return/ENOSPC|no space left on device/i.
test(message)?"The disk is full, so the check could not finish. Free some space, or point TMPDIR at a larger disk.":message}function ignoreGuardError(error){if(!(error instanceof GuardError&&!(error instanceof
MachineError)))throw error}export{GuardError,MachineError,messageOf,ignoreGuardError};
