export * from '../assets/main-WJNEIGP6.js';
