/** The calls of the parents' dashboard, and of a child's puzzles. */

import { answer, api } from './client';
import { shrug } from './problems';
import type { components, paths } from './schema';

type Schemas = components['schemas'];

export type Advice = Schemas['Advice'];
export type ChildCard = Schemas['ChildCard'];
export type Frame = Schemas['Frame'];
export type GameSummary = Schemas['GameSummary'];
export type Learning = Schemas['Learning'];
export type Puzzle = Schemas['Puzzle'];
export type Replay = Schemas['Replay'];
export type ReviewedTurn = Schemas['ReviewedTurn'];
export type Share = Schemas['Share'];
export type HistoryQuery = NonNullable<paths['/api/v1/family/games']['get']['parameters']['query']>;

export const EXPORT = '/api/v1/family/export';
export const SPREADSHEET = '/api/v1/family/games.csv';

const path = (id: string) => ({ params: { path: { id } } });

export const fetchOverview = () => answer(api.GET('/api/v1/family/overview'));

export const fetchHistory = (query: HistoryQuery) =>
  answer(api.GET('/api/v1/family/games', { params: { query } }));

export const fetchReplay = (id: string) => answer(api.GET('/api/v1/games/{id}/replay', path(id)));

export const fetchLearning = (id: string) =>
  answer(api.GET('/api/v1/players/{id}/learning', path(id)));

export const deleteFamily = () => answer(api.DELETE('/api/v1/family'));

export const fetchPuzzles = async () => (await answer(api.GET('/api/v1/puzzles'))).results;

export const askPuzzleHint = (id: string, depth: 1 | 2 | 3) =>
  answer(api.POST('/api/v1/puzzles/{id}/hints', { ...path(id), body: { depth } })).catch(shrug);

export const answerPuzzle = (id: string, table: string[][]) =>
  answer(api.POST('/api/v1/puzzles/{id}/answer', { ...path(id), body: { table } }));

export const skipPuzzle = (id: string) =>
  answer(api.POST('/api/v1/puzzles/{id}/skip', path(id))).catch(shrug);
