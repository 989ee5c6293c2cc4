/** How the guide, or a bot, looks. */
export type Mood = 'calm' | 'think' | 'cheer' | 'groan';
