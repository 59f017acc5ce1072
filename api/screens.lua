---@meta
-- The kit's screens are described in their own files.

menu = require "kit.menu"
screens = require "kit.screens"
title = require "kit.title"
