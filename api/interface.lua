---@meta
-- The kit's windows

ui = require "kit.ui"
say = require "kit.say"
choose = require "kit.choose"
ask = require "kit.ask"
balloon = require "kit.balloon"
cursor = require "kit.cursor"
