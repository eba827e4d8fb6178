import type { ReportData } from '../../api.js';

const text = document.getElementById('report')?.textContent;

/** Set when the page is a report file, which has no server behind it. */
export const embedded: ReportData | undefined = text ? JSON.parse(text) : undefined;
