---@meta
-- The kit

-- Each file at the top of kit/ is a global, which loads when it is first used. They are described there.
