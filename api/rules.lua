---@meta
-- The kit's rules, which are described in their own files.

haggle = require "kit.haggle"
party = require "kit.party"
quests = require "kit.quests"
rules = require "kit.rules"
shop = require "kit.shop"
